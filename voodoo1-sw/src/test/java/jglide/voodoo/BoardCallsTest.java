package jglide.voodoo;

import static jglide.api.constants.Resolution.GR_RESOLUTION_320x200;
import static jglide.api.constants.Resolution.GR_RESOLUTION_800x600;
import static jglide.voodoo.GlideRig.ONE_THREAD;
import static jglide.voodoo.GlideRig.white;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import jglide.api.Board;
import jglide.api.Glide;
import jglide.api.GlideState;
import jglide.api.HardwareConfig;
import jglide.api.PerfStats;
import jglide.api.constants.ChromakeyMode;
import jglide.api.constants.Compare;
import jglide.api.constants.Control;
import jglide.api.constants.CullMode;
import jglide.api.constants.DepthBufferMode;
import jglide.api.constants.Origin;
import jglide.api.constants.Resolution;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BoardCallsTest {
    @AutoClose
    private final GlideRig rig = GlideRig.small(ONE_THREAD);

    private final Glide glide = rig.glide;

    @Test
    void boardsAreCountedBeforeTheLibraryStartsButDescribedOnlyAfter() {
        glide.grGlideShutdown();
        HardwareConfig config = new HardwareConfig();

        assertThat(glide.grSstQueryBoards(config)).isTrue();
        assertThat(config.boards).isEqualTo(1);
        assertThat(glide.grSstQueryHardware(config)).isFalse();
        assertThat(rig.errors).containsExactly("grSstQueryHardware: grGlideInit has not been called");

        glide.grGlideInit();
        assertThat(glide.grSstQueryHardware(config)).isTrue();
        assertThat(new Board(config.frameBufferMB, config.tmus, config.textureMB))
                .isEqualTo(Board.STANDARD);
    }

    @Test
    void theVersionReplacesTheText() {
        StringBuilder version = new StringBuilder("something longer");
        glide.grGlideGetVersion(version);
        assertThat(version).hasToString("2.46");
    }

    @Test
    void aClosedWindowTakesNoDrawingAndReopensBlank() {
        glide.grBufferClear(0xFF0000, 0, 0);
        glide.grBufferSwap(0);
        glide.grSstWinClose();
        glide.grBufferSwap(0);

        assertThat(rig.errors).containsExactly("grBufferSwap: no window is open");
        assertThat(rig.color()).containsOnly((short) 0xF800);
        assertThat(rig.open(GR_RESOLUTION_320x200, 1)).isTrue();
        assertThat(rig.color()).containsOnly((short) 0);
    }

    @Test
    void thePlugTheSplashAndDisplayControlChangeNoPixel() {
        glide.grGlideShamelessPlug(true);
        glide.grSplash(0, 0, 320, 200, 10);
        glide.grCheckForRoom(1000);
        for (int code = Control.GR_CONTROL_MOVE.value(); code >= Control.GR_CONTROL_ACTIVATE.value(); code--) {
            assertThat(glide.grSstControl(new Control(code))).isTrue();
        }
        glide.grBufferSwap(1);

        assertThat(rig.color()).hasSize(320 * 200).containsOnly((short) 0);
        assertThat(rig.errors).isEmpty();
    }

    @Test
    void theBoardIsNeverBusyAndItsStatusNamesTheShownBuffer() {
        rig.square();
        assertThat(glide.grSstIsBusy()).isFalse();
        assertThat(glide.grSstStatus() >> 10 & 3).isZero();

        glide.grBufferSwap(2);
        assertThat(glide.grBufferNumPending()).isZero();
        assertThat(glide.grSstStatus() >> 10 & 3).isEqualTo(1);
    }

    @Test
    void theHostSuppliesTheBeamAndHearsWhoHasTheMonitor() {
        int[] line = {0};
        List<Boolean> switches = new ArrayList<>();
        Host host = new Host() {
            @Override
            public int scanLine() {
                return line[0];
            }

            @Override
            public void outputSwitched(boolean cardHasMonitor) {
                switches.add(cardHasMonitor);
            }
        };
        try (GlideRig hosted = new GlideRig(ONE_THREAD, host)) {
            hosted.open(GR_RESOLUTION_320x200, 1);
            assertThat(hosted.glide.grSstVRetraceOn()).isTrue();
            line[0] = 102;
            assertThat(hosted.glide.grSstVRetraceOn()).isFalse();
            assertThat(hosted.glide.grSstVideoLine()).isEqualTo(100);

            hosted.glide.grSstControl(Control.GR_CONTROL_DEACTIVATE);
            hosted.glide.grSstControl(Control.GR_CONTROL_MOVE);
            hosted.glide.grSstControl(Control.GR_CONTROL_ACTIVATE);
            hosted.glide.grSstWinClose();
            assertThat(switches).containsExactly(true, false, true, false);
        }
    }

    @Test
    void withoutAHostPollingSeesTheRetraceComeAndGo() {
        assertThat(Stream.generate(glide::grSstVRetraceOn).limit(100)).contains(true, false);
    }

    @Test
    void pixelCountersTellWhyPixelsWereDropped() {
        rig.square();
        glide.grAlphaTestFunction(Compare.GR_CMP_NEVER);
        rig.square();
        rig.square();
        glide.grDisableAllEffects();
        glide.grChromakeyMode(ChromakeyMode.GR_CHROMAKEY_ENABLE);
        glide.grChromakeyValue(0xFFFFFF);
        rig.square();
        glide.grDisableAllEffects();
        glide.grDepthBufferMode(DepthBufferMode.GR_DEPTHBUFFER_ZBUFFER);
        rig.square();

        assertThat(counters()).containsExactly(500, 100, 100, 200, 100);
        glide.grSstResetPerfStats();
        assertThat(counters()).containsOnly(0);
    }

    private int[] counters() {
        PerfStats stats = new PerfStats();
        glide.grSstPerfStats(stats);
        return new int[] {stats.pixelsIn, stats.chromaFail, stats.zFuncFail, stats.aFuncFail, stats.pixelsOut};
    }

    @Test
    void culledAndEmptyTrianglesAreProcessedButNotDrawn() {
        rig.square();
        glide.grDrawTriangle(white(0, 0), white(1, 1), white(2, 2));
        glide.grCullMode(CullMode.GR_CULL_POSITIVE);
        rig.square();
        int[] processed = {-1};
        int[] drawn = {-1};

        glide.grTriStats(processed, drawn);
        assertThat(new int[] {processed[0], drawn[0]}).containsExactly(5, 2);
        glide.grResetTriStats();
        glide.grTriStats(processed, drawn);
        assertThat(new int[] {processed[0], drawn[0]}).containsOnly(0);
    }

    @Test
    void gammaChangesWhatTheMonitorGetsButNotTheFrame() {
        glide.grBufferClear(0x004100, 0, 0);
        glide.grBufferSwap(0);

        // 255 * (65 / 255) ^ (1 / gamma)
        assertThat(monitorGreen()).isEqualTo(114);
        glide.grGammaCorrectionValue(1);
        assertThat(monitorGreen()).isEqualTo(65);
        assertThat(rig.color()).containsOnly((short) (16 << 5));
    }

    private int monitorGreen() {
        int[] pixels = new int[320 * 200];
        rig.device.display().readGammaCorrected(pixels);
        return pixels[0] >> 8 & 0xFF;
    }

    @Test
    void aSlotThatWasNeverFilledIsRefused() {
        glide.grGlideSetState(new GlideState());
        rig.square();

        assertThat(rig.errors).containsExactly("grGlideSetState: grGlideGetState has not filled the slot");
        assertThat(rig.shown(5, 5)).isEqualTo(0xFFFF);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 4})
    void everyResolutionThatFitsOpensWithSeparateBuffers(int megabytes) {
        Set<String> tooLargeForTwo = Set.of("800x600", "856x480", "960x720");
        try (GlideRig board = new GlideRig(ONE_THREAD.withBoard(new Board(megabytes, 1, 1)))) {
            for (int value = 0; value <= Resolution.GR_RESOLUTION_400x300.value(); value++) {
                Resolution resolution = new Resolution(value);
                String size = resolution.toString().replace("GR_RESOLUTION_", "");
                int width = Integer.parseInt(size.substring(0, size.indexOf('x')));
                boolean fits = width < 1024 && (megabytes == 4 || !tooLargeForTwo.contains(size));

                assertThat(board.open(resolution, 1)).as(size).isEqualTo(fits);
                if (fits) {
                    assertThat(board.glide.grSstScreenWidth() + "x" + board.glide.grSstScreenHeight())
                            .isEqualTo(size);
                    assertBuffersAreSeparate(board, width);
                }
            }
        }
    }

    private static void assertBuffersAreSeparate(GlideRig board, int width) {
        Glide glide = board.glide;
        int last = glide.grSstScreenHeight() - 1;
        glide.grDepthBufferMode(DepthBufferMode.GR_DEPTHBUFFER_ZBUFFER);
        glide.grDepthMask(true);
        glide.grBufferClear(0xFF0000, 0, 0x1234);
        glide.grBufferSwap(0);
        glide.grBufferClear(0, 0, 0x1234);
        assertThat(isAll(board.color(), 0xF800) && isAll(board.aux(), 0x1234)).isTrue();

        glide.grSstOrigin(Origin.GR_ORIGIN_LOWER_LEFT);
        glide.grDrawPoint(white(width - 1, 0));
        assertThat(board.shown(width - 1, last)).isEqualTo(0xFFFF);
    }

    private static boolean isAll(short[] pixels, int value) {
        for (short pixel : pixels) {
            if (pixel != (short) value) {
                return false;
            }
        }
        return true;
    }

    @Test
    void aModeThatDoesNotFitSaysWhyAndKeepsTheOpenWindow() {
        assertThat(rig.open(GR_RESOLUTION_800x600, 1)).isFalse();
        assertThat(rig.errors).containsExactly("grSstWinOpen: 3 buffers of GR_RESOLUTION_800x600 do not fit in 2 MB");
        assertThat(glide.grSstScreenWidth()).isEqualTo(320);
        assertThat(rig.open(GR_RESOLUTION_800x600, 0)).isTrue();
    }
}
