package jglide.voodoo;

import static jglide.api.constants.Buffer.GR_BUFFER_BACKBUFFER;
import static jglide.api.constants.Buffer.GR_BUFFER_FRONTBUFFER;
import static jglide.api.constants.LfbSourceFormat.GR_LFB_SRC_FMT_565;
import static jglide.api.constants.LockType.GR_LFB_WRITE_ONLY;
import static jglide.voodoo.GlideRig.ONE_THREAD;
import static jglide.voodoo.GlideRig.white;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import jglide.api.Glide;
import jglide.api.LfbInfo;
import jglide.api.constants.LfbWriteMode;
import jglide.api.constants.Origin;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** How the scaled picture follows the linear frame buffer and save states. */
@ParameterizedClass
@ValueSource(ints = {2, 3, 4})
class ScaledMemoryTest {
    private static final int WIDTH = 320, HEIGHT = 200;

    @AutoClose
    private final GlideRig rig;

    private final Glide glide;
    private final int scale;
    private final byte[] screen = new byte[2 * WIDTH * HEIGHT];

    ScaledMemoryTest(int scale) {
        this.scale = scale;
        rig = GlideRig.small(ONE_THREAD.withScale(scale));
        glide = rig.glide;
    }

    private static ScaledFrame showTriangle(GlideRig rig) {
        rig.glide.grDrawTriangle(white(10, 10), white(300, 50), white(100, 190));
        return ScaledFrame.shown(rig);
    }

    private ScaledFrame showScreen() {
        glide.grLfbWriteRegion(GR_BUFFER_BACKBUFFER, 0, 0, GR_LFB_SRC_FMT_565, WIDTH, HEIGHT, 2 * WIDTH, screen);
        return ScaledFrame.shown(rig);
    }

    private static byte[] save(GlideRig rig) throws IOException {
        ByteArrayOutputStream state = new ByteArrayOutputStream();
        rig.device.save(state);
        return state.toByteArray();
    }

    @Test
    void writtenPixelsAreBlocksWithOrWithoutThePipeline() {
        byte[] row = new byte[2 * 37];
        new Random(1).nextBytes(row);
        for (int way = 0; way < 4; way++) {
            glide.grLfbLock(
                    GR_LFB_WRITE_ONLY,
                    GR_BUFFER_BACKBUFFER,
                    LfbWriteMode.GR_LFBWRITEMODE_565,
                    new Origin(way & 1),
                    way >= 2,
                    new LfbInfo());
            glide.lfbStore(3 + way, 5 + way, row);
            glide.grLfbUnlock(GR_LFB_WRITE_ONLY, GR_BUFFER_BACKBUFFER);
        }

        ScaledFrame frame = ScaledFrame.shown(rig);
        frame.assertBlocks();
        assertThat(ScaledFrame.lit(frame.card)).isEqualTo(4 * 37);
    }

    @Test
    void aScreenThatIsReadAndWrittenBackStaysSharpExceptWhereItWasChanged() {
        ScaledFrame drawn = showTriangle(rig);
        glide.grLfbReadRegion(GR_BUFFER_FRONTBUFFER, 0, 0, WIDTH, HEIGHT, 2 * WIDTH, screen);

        assertThat(drawn.detail()).isPositive();
        assertThat(Arrays.mismatch(showScreen().scaled, drawn.scaled)).isEqualTo(-1);

        Arrays.fill(screen, 0, screen.length / 2, (byte) 0x55);
        int[] expected = drawn.scaled.clone();
        Arrays.fill(expected, 0, expected.length / 2, 0x5555);
        assertThat(Arrays.mismatch(showScreen().scaled, expected)).isEqualTo(-1);
    }

    @Test
    void aStateIsTheSameAtAnyScaleAndComesBackAsBlocks() throws IOException {
        ScaledFrame drawn = showTriangle(rig);
        byte[] state = save(rig);
        try (GlideRig plain = GlideRig.small(ONE_THREAD)) {
            showTriangle(plain);
            assertThat(Arrays.mismatch(save(plain), state)).isEqualTo(-1);
        }

        rig.device.restore(new ByteArrayInputStream(state));
        ScaledFrame restored = ScaledFrame.color(rig.device.display());
        restored.assertBlocks();
        assertThat(restored.scaled).hasSize(scale * scale * WIDTH * HEIGHT);
        assertThat(Arrays.mismatch(showTriangle(rig).scaled, drawn.scaled)).isEqualTo(-1);
    }
}
