package jglide.voodoo;

import static jglide.voodoo.GlideRig.ONE_THREAD;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import jglide.api.Board;
import jglide.api.DeviceOptions;
import jglide.api.Profile;
import jglide.api.constants.Resolution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The limit is there to end a hang, not to measure speed. */
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class RandomCallsTest {
    private static final int ROUNDS = Integer.getInteger("jglide.rounds", 12);

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3})
    void nothingThrowsAndThreadCountsAgree(int seed) {
        DeviceOptions options = ONE_THREAD
                .withProfile(Profile.values()[seed & 1])
                .withBoard(seed < 2 ? Board.STANDARD : new Board(4, 2, 1));
        RandomCalls calls = new RandomCalls(seed);
        int pictures = 0;
        try (GlideRig one = GlideRig.small(options);
                GlideRig several = GlideRig.small(options.withThreads(2 + seed))) {
            for (int round = 0; round < ROUNDS; round++) {
                calls.make(400, one.glide, several.glide);
                for (int buffer = 0; buffer < 2; buffer++) {
                    short[] color = one.color();
                    assertThat(Arrays.mismatch(color, several.color()))
                            .as("colour, seed %d, round %d", seed, round)
                            .isEqualTo(-1);
                    pictures += Arrays.equals(color, new short[color.length]) ? 0 : 1;
                    one.glide.grBufferSwap(0);
                    several.glide.grBufferSwap(0);
                }
                assertThat(Arrays.mismatch(one.aux(), several.aux()))
                        .as("aux, seed %d, round %d", seed, round)
                        .isEqualTo(-1);
                restart(one);
                restart(several);
            }
            assertThat(several.errors).isNotEmpty().isEqualTo(one.errors);
        }
        assertThat(pictures).as("frames with something drawn").isGreaterThan(ROUNDS / 2);
    }

    private static void restart(GlideRig rig) {
        rig.glide.grGlideInit();
        rig.open(Resolution.GR_RESOLUTION_320x200, 1);
    }

    @Test
    void nothingThrowsWithoutAWindowOrAfterClosing() {
        GlideRig rig = new GlideRig(ONE_THREAD.withThreads(2));
        RandomCalls calls = new RandomCalls(4);
        calls.make(1000, rig.glide);
        rig.close();
        calls.make(1000, rig.glide);

        assertThat(rig.errors).contains("grDrawTriangle: no window is open", "grGlideInit: the device is closed");
    }
}
