package jglide.voodoo;

import static jglide.voodoo.GlideRig.ONE_THREAD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import jglide.api.Board;
import jglide.api.Device;
import jglide.api.DeviceOptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VoodooGlideTest {
    private static byte[] saved(GlideRig rig) throws IOException {
        ByteArrayOutputStream state = new ByteArrayOutputStream();
        rig.device.save(state);
        return state.toByteArray();
    }

    @Test
    void theDefaultBackendIsFoundAndTakesNoArgument() {
        try (Device device = Device.open(ONE_THREAD)) {
            assertThat(device).isInstanceOf(VoodooGlide.class);
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Device.open("voodoo1-sw:fast", ONE_THREAD))
                .withMessageContaining("'fast'");
    }

    @Test
    void instancesShareNothingAndLeaveNoThreads() {
        Set<Thread> before = Thread.getAllStackTraces().keySet();
        try (GlideRig red = GlideRig.small(ONE_THREAD.withThreads(3));
                GlideRig blue = GlideRig.small(ONE_THREAD.withThreads(2))) {
            red.glide.grBufferClear(0xFF0000, 0, 0);
            blue.glide.grBufferClear(0x0000FF, 0, 0);
            red.square();

            assertThat(blue.shown(5, 5)).isEqualTo(0x001F);
            assertThat(red.shown(15, 5)).isEqualTo(0xF800);
        }
        Set<Thread> left = new HashSet<>(Thread.getAllStackTraces().keySet());
        left.removeAll(before);
        assertThat(left).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {11, 12, 13})
    void aRestoredStateContinuesToTheSameFrames(int seed) throws IOException {
        DeviceOptions options = ONE_THREAD.withBoard(new Board(2, 2, 1));
        RandomCalls calls = new RandomCalls(seed);
        try (GlideRig original = GlideRig.small(options);
                GlideRig copy = GlideRig.small(options.withThreads(2))) {
            new RandomCalls(-seed).make(200, copy.glide);
            calls.make(400, original.glide);
            copy.device.restore(new ByteArrayInputStream(saved(original)));
            original.errors.clear();
            copy.errors.clear();

            for (int round = 0; round < 8; round++) {
                assertThat(Arrays.mismatch(original.color(), copy.color())).isEqualTo(-1);
                assertThat(Arrays.mismatch(original.aux(), copy.aux())).isEqualTo(-1);
                calls.make(50, original.glide, copy.glide);
            }
            assertThat(copy.errors).isEqualTo(original.errors);
            assertThat(Arrays.mismatch(saved(original), saved(copy))).isEqualTo(-1);
        }
    }

    @Test
    void aDamagedOrForeignStateIsRefusedAndChangesNothing() throws IOException {
        try (GlideRig rig = GlideRig.small(ONE_THREAD);
                GlideRig other = GlideRig.small(ONE_THREAD.withBoard(new Board(2, 1, 1)))) {
            byte[] old = saved(rig);
            byte[] scratched = old.clone();
            Arrays.fill(scratched, old.length / 2, old.length / 2 + 4, (byte) 0x5A);
            rig.square();
            byte[] current = saved(rig);

            for (byte[] bad :
                    List.of(new byte[0], new byte[100], Arrays.copyOf(old, old.length - 1), scratched, saved(other))) {
                assertThatIOException()
                        .isThrownBy(() -> rig.device.restore(new ByteArrayInputStream(bad)))
                        .withMessageContaining("state");
            }
            assertThat(Arrays.mismatch(current, saved(rig))).isEqualTo(-1);
            assertThat(rig.shown(5, 5)).isEqualTo(0xFFFF);
        }
    }
}
