package jglide.bridge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Random;
import java.util.stream.IntStream;
import jglide.api.Device;
import jglide.api.DeviceOptions;
import jglide.api.constants.Resolution;
import jglide.bridge.channel.Connection;
import jglide.bridge.channel.Protocol;
import jglide.bridge.channel.RingChannel;
import jglide.bridge.window.Monitor;
import jglide.traces.Call;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The JVM trusts nothing that it finds in the shared memory. */
class SessionTest implements Connection {
    private final ByteBuffer memory =
            ByteBuffer.allocateDirect(Protocol.SHARED_BYTES).order(ByteOrder.LITTLE_ENDIAN);
    private final Device device = Device.open(DeviceOptions.defaults().withThreads(1));

    @Override
    public ByteBuffer memory() {
        return memory;
    }

    @Override
    public void wakeProgram() {}

    @Override
    public boolean sleep(int milliseconds) {
        return false;
    }

    @AfterEach
    void close() {
        device.close();
    }

    @Test
    void refusesAnotherBuild() {
        assertThatIOException()
                .isThrownBy(() -> serve(Protocol.FINGERPRINT + 1))
                .withMessageContaining("another build");
    }

    @Test
    void refusesHugeLengths() {
        assertThatIOException()
                .isThrownBy(() -> serve(Protocol.FINGERPRINT, Call.grFogTable.ordinal(), Integer.MAX_VALUE))
                .withMessageContaining("2147483647 bytes");
        memory.putInt(Protocol.WRITTEN, -5);
        assertThatIOException().isThrownBy(this::run).withMessageContaining("the ring cannot hold");
    }

    @Test
    void dropsACallThatIsCutOff() throws IOException {
        serve(opened(IntStream.of(Call.grAADrawTriangle.ordinal(), 0, 1, 1)));
        int[] processed = {-1};
        device.glide().grTriStats(processed, new int[1]);
        assertThat(device.glide().grSstScreenWidth()).isEqualTo(Fixtures.WIDTH);
        assertThat(processed).containsExactly(0);
    }

    @Test
    void randomWordsEndInAnErrorAtWorst() {
        device.glide().grErrorSetCallback((_, _) -> {});
        int survived = 0;
        for (int seed = 0; seed < 300; seed++) {
            Random random = new Random(seed);
            IntStream words = IntStream.range(0, 300).map(_ -> switch (random.nextInt(100) / 33) {
                case 0 -> random.nextInt(Protocol.MESSAGE_STATE_VARIABLE, Call.values().length);
                case 1, 2 -> random.nextInt(3);
                default -> random.nextInt();
            });
            try {
                serve(opened(words));
                survived++;
            } catch (IOException e) {
                assertThat(e).as("seed %d", seed).hasMessageContaining("overwritten its queued calls");
            }
        }
        assertThat(survived).isBetween(1, 299);
    }

    private static int[] opened(IntStream words) {
        int size = Resolution.GR_RESOLUTION_320x200.value();
        IntStream start = IntStream.of(
                Protocol.FINGERPRINT, Call.grGlideInit.ordinal(), Call.grSstWinOpen.ordinal(), 0, size, 0, 0, 0, 2, 1);
        return IntStream.concat(start, words).toArray();
    }

    private void serve(int... words) throws IOException {
        memory.asIntBuffer().put(Protocol.RING / Integer.BYTES, words);
        memory.putInt(Protocol.WRITTEN, words.length);
        run();
    }

    private void run() throws IOException {
        try (Monitor monitor = new Monitor(device, (_, _, _) -> null)) {
            new Session(new RingChannel(this), device.glide(), device, monitor).run();
        }
    }
}
