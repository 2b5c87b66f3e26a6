package jglide.traces.foreign;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import jglide.traces.TraceException;
import jglide.traces.TraceFixtures;
import jglide.traces.foreign.CaptureChecks.Read;
import org.junit.jupiter.api.Test;

/** Whatever happens to a capture's bytes, it is refused in one line, or gives calls that our own format can hold. */
class DamagedCapturesTest {
    private static final int ROUNDS = Integer.getInteger("rounds", 600);

    @Test
    void damageNeverCrashesAReader() throws IOException {
        Read sample = SampleCaptures.oneOfEachCall();
        List<byte[]> files = new ArrayList<>(ApitraceReaderTest.compressions(ApitraceWriter.of(sample)));
        files.add(ApitraceWriter.of(sample).plain());
        files.add(VglcWriter.of(sample.calls()).finish());
        int refused = 0;
        for (int seed = 0; seed < ROUNDS; seed++) {
            try {
                TraceFixtures.binary(CaptureChecks.read(damage(files.get(seed % files.size()), new Random(seed)))
                        .entries());
            } catch (TraceException e) {
                assertThat(e.getMessage())
                        .as("seed %d", seed)
                        .startsWith("t")
                        .doesNotContain("\n", "null", "Exception");
                refused++;
            } catch (IOException | RuntimeException e) {
                throw new AssertionError("seed " + seed, e);
            }
        }
        assertThat(refused).isBetween(ROUNDS / 10, ROUNDS - ROUNDS / 10);
    }

    private static byte[] damage(byte[] file, Random random) {
        byte[] copy = Arrays.copyOf(file, random.nextInt(4) == 0 ? 1 + random.nextInt(file.length) : file.length);
        for (int left = 1 + random.nextInt(4); left > 0; left--) {
            copy[random.nextInt(copy.length)] =
                    (byte) (random.nextBoolean() ? random.nextInt(17) - 1 : random.nextInt());
        }
        return copy;
    }
}
