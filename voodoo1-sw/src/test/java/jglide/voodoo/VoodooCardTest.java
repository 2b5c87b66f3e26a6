package jglide.voodoo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import jglide.api.Board;
import jglide.api.DeviceOptions;
import jglide.api.Display;
import jglide.api.VideoMode;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Uses the card as a guest's driver would, with the data sheet's offsets and bits rather than our names for them. */
class VoodooCardTest {
    private static final int STATUS = 0, VERTEX_A = 0x08, START_R = 0x20, DRDX = 0x40, TRIANGLE_CMD = 0x80;
    private static final int FBZ_COLOR_PATH = 0x104, ALPHA_MODE = 0x10C, FBZ_MODE = 0x110, LFB_MODE = 0x114;
    private static final int CLIP_LEFT_RIGHT = 0x118, CLIP_LOW_Y_HIGH_Y = 0x11C;
    private static final int NOP_CMD = 0x120, SWAP_CMD = 0x128, CHROMA_KEY = 0x134, STIPPLE = 0x140, PIXELS_IN = 0x14C;
    private static final int V_RETRACE = 0x204, DIMENSIONS = 0x20C, INIT0 = 0x210, INIT1 = 0x214, INIT2 = 0x218;
    private static final int INIT3 = 0x21C, V_SYNC = 0x224, CLUT_DATA = 0x228, DAC_DATA = 0x22C;
    private static final int TEXTURE_MODE = 0x300, TEXTURE_BASE = 0x30C, TREX_INIT1 = 0x320;
    private static final int LFB = 0x400000, TEXTURE = 0x800000, INIT_ENABLE = 0x40;
    private static final int WRITE_RGB = 1 << 9, RED = 0xF800, TEXTURED = 1 << 27 | 1;

    private final List<String> events = new ArrayList<>();
    private int scanLine = Host.UNTIMED;

    @AutoClose
    private VoodooCard card = open(Board.STANDARD);

    private VoodooCard open(Board board) {
        return open(DeviceOptions.defaults().withBoard(board));
    }

    private VoodooCard open(DeviceOptions options) {
        VoodooCard opened = new VoodooCard(options, new Host() {
            @Override
            public void framePresented(Display display) {
                events.add("frame " + display.width() + " x " + display.height());
            }

            @Override
            public int scanLine() {
                return scanLine;
            }

            @Override
            public void outputSwitched(boolean cardHasMonitor) {
                events.add("monitor " + cardHasMonitor);
            }
        });
        opened.writeConfig(INIT_ENABLE, 3);
        opened.write32(INIT1, 10 << 4);
        opened.write32(INIT2, 150 << 11);
        opened.write32(DIMENSIONS, 480 << 16 | 639);
        opened.write32(FBZ_MODE, WRITE_RGB);
        return opened;
    }

    private void use(Board board) {
        card.close();
        card = open(board);
    }

    /** Draws the 120 pixels with x + y < 15, in red. */
    private void drawCorner() {
        card.write32(START_R, 255 << 12);
        int[] vertices = {0, 0, 250, 0, 0, 250};
        for (int i = 0; i < vertices.length; i++) {
            card.write32(VERTEX_A + 4 * i, vertices[i]);
        }
        card.write32(TRIANGLE_CMD, 0);
    }

    private int pixel(int x, int y) {
        return card.read16(LFB + 2048 * y + 2 * x);
    }

    private String row(int y) {
        return IntStream.range(0, 8).mapToObj(x -> pixel(x, y) == 0 ? "." : "#").collect(Collectors.joining());
    }

    private int[] counters() {
        return IntStream.range(0, 5).map(i -> card.read32(PIXELS_IN + 4 * i)).toArray();
    }

    @Test
    void configurationSpaceNamesTheCardAndSizesItsRange() {
        card.writeConfig(0, 0);
        card.writeConfig(0x10, -1);
        assertThat(card.readConfig(0)).isEqualTo(0x0001_121A);
        assertThat(card.readConfig(8)).isEqualTo(0x0400_0002);
        assertThat(card.readConfig(0x10)).isEqualTo(0xFF00_0008);
    }

    @Test
    void initRegistersAreLockedUntilEnabled() {
        card.writeConfig(INIT_ENABLE, 0);
        card.write32(INIT1, 0);
        assertThat(card.read32(INIT1)).isEqualTo(10 << 4);
    }

    @ParameterizedTest
    @CsvSource({"0x01, 0x55", "0x07, 0x71", "0x0B, 0x79"})
    void theDacAnswersAsAnIcs5342(int clock, int divider) {
        card.writeConfig(INIT_ENABLE, 5);
        card.write32(DAC_DATA, 7 << 8 | clock);
        card.write32(DAC_DATA, 1 << 11 | 5 << 8);
        assertThat(card.read32(INIT2)).isEqualTo(divider);
    }

    @Test
    void statusIsIdleAndNamesTheShownBuffer() {
        scanLine = 100;
        assertThat(card.read32(STATUS)).isEqualTo(0x0FFF_F07F);
        card.write32(SWAP_CMD, 0);
        assertThat(card.readConfig(0x4C)).isEqualTo(0x0FFF_F47F);
    }

    @Test
    void theHostMovesTheBeam() {
        card.write32(V_SYNC, 523 << 16 | 2);
        scanLine = 1;
        assertThat(card.read32(STATUS) & 0x40).isZero();
        scanLine = 102;
        assertThat(card.read32(V_RETRACE)).isEqualTo(100);
    }

    @Test
    void pollingAnUntimedCardSeesTheRetraceComeAndGo() {
        assertThat(IntStream.range(0, 100).map(_ -> card.read32(STATUS) & 0x40)).containsSubsequence(0x40, 0, 0x40);
    }

    @Test
    void theHostHearsOfFramesAndOfTheMonitor() {
        card.write32(INIT0, 1);
        card.write32(INIT0, 1);
        card.write32(SWAP_CMD, 0);
        card.reset();
        assertThat(events).containsExactly("monitor true", "frame 640 x 480", "monitor false");
    }

    @ParameterizedTest
    @CsvSource({"2, 0xFFFF", "4, 0x1234"})
    void aDepthBufferFor800By600ExistsOnlyWithFourMegabytes(int megabytes, int read) {
        use(new Board(megabytes, 1, 2));
        card.write32(INIT1, 13 << 4);
        card.write32(INIT2, 247 << 11);
        card.write32(LFB_MODE, 2 << 6 | 15);
        card.write16(LFB + 2048 * 599, 0x1234);
        assertThat(pixel(0, 599)).isEqualTo(read);
    }

    @ParameterizedTest
    @CsvSource({"2, 0x07E0", "4, 0xF800"})
    void textureMemoryWrapsAtItsSize(int megabytes, int texel) {
        use(new Board(2, 1, megabytes));
        card.write32(TEXTURE_MODE, 0x41 << 21 | 0x41 << 12 | 10 << 8);
        card.write32(TEXTURE, RED);
        card.write32(TEXTURE_BASE, (2 << 20) / 8);
        card.write32(TEXTURE, 0x07E0);
        card.write32(TEXTURE_BASE, 0);
        card.write32(FBZ_COLOR_PATH, TEXTURED);
        drawCorner();
        assertThat(pixel(0, 0)).isEqualTo(texel);
    }

    @ParameterizedTest
    @CsvSource({"1, 0x11", "2, 0xD1"})
    void theTmusDrawTheirConfigurationWhenAsked(int tmus, int configuration) {
        use(new Board(2, tmus, 2));
        card.write32(TREX_INIT1, 1 << 18);
        card.write32(FBZ_COLOR_PATH, TEXTURED);
        drawCorner();
        assertThat(pixel(0, 0)).isEqualTo(configuration >> 3);
    }

    @Test
    void fixedPointRegistersGiveStartsAndGradients() {
        card.write32(DRDX, -16 << 12);
        drawCorner();
        assertThat(pixel(3, 1)).isEqualTo((255 - 48) >> 3 << 11);
        assertThat(row(10)).isEqualTo("#####...");
    }

    @Test
    void theRemappedLayoutPutsGradientsAfterTheirStart() {
        card.write32(INIT3, 1);
        card.write32(1 << 21 | (START_R + 4), -16 << 12);
        drawCorner();
        assertThat(pixel(3, 1)).isEqualTo((255 - 48) >> 3 << 11);
    }

    @Test
    void aWriteReachesOnlyTheSelectedChips() {
        card.write32(1 << 11 | FBZ_MODE, 0);
        assertThat(card.read32(FBZ_MODE)).isEqualTo(WRITE_RGB);
        card.write32(1 << 10 | FBZ_MODE, 0);
        assertThat(card.read32(FBZ_MODE)).isZero();
    }

    @Test
    void aStipplePatternHasAByteForEachOfFourRows() {
        card.write32(FBZ_MODE, WRITE_RGB | 1 << 12 | 1 << 2);
        card.write32(STIPPLE, 0x00_FF_0F_A0);
        drawCorner();
        assertThat(IntStream.range(0, 5).mapToObj(this::row))
                .containsExactly("#.#.....", "....####", "########", "........", "#.#.....");
    }

    @Test
    void aRotatingStippleCarriesOnFromRowToRow() {
        card.write32(FBZ_MODE, WRITE_RGB | 1 << 2);
        card.write32(STIPPLE, 0x4000_2001);
        drawCorner();
        assertThat(row(0)).isEqualTo("#.......");
        assertThat(row(1)).isEqualTo("..#.....");
        assertThat(card.read32(STIPPLE)).isEqualTo(Integer.rotateLeft(0x4000_2001, 120));
    }

    @ParameterizedTest
    @CsvSource({"2, 0", "2, 1", "3, 0", "3, 1", "4, 0", "4, 1"})
    void aScaledStippleMasksWholeBlocks(int scale, int pattern) {
        card.close();
        card = open(DeviceOptions.defaults().withScale(scale));
        card.write32(CLIP_LEFT_RIGHT, 1 << 16 | 8);
        card.write32(CLIP_LOW_Y_HIGH_Y, 6);
        card.write32(FBZ_MODE, WRITE_RGB | pattern << 12 | 1 << 2 | 1);
        card.write32(STIPPLE, 0x5A_3C_0F_A1);
        drawCorner();

        ScaledFrame.color(card.display()).assertBlocks();
    }

    @Test
    void aScaledCardScansOutALargerPictureWithTheSameTiming() {
        VideoMode usual = card.videoMode();
        card.close();
        card = open(DeviceOptions.defaults().withScale(2));
        drawCorner();

        assertThat(card.videoMode())
                .isEqualTo(new VideoMode(
                        1280, 960, usual.totalLines(), usual.retraceLines(), usual.refreshHz(), usual.hasMonitor()));
        assertThat(card.scanOut(new int[1280 * 960], 0, 1280).cardinality()).isEqualTo(31);
    }

    @Test
    void countersSayWhatBecameOfEachPixel() {
        drawCorner();
        card.write32(FBZ_MODE, WRITE_RGB | 1 << 4);
        drawCorner();
        drawCorner();
        assertThat(counters()).containsExactly(360, 0, 240, 0, 120);
        card.write32(NOP_CMD, 1);
        card.write32(FBZ_MODE, WRITE_RGB | 1 << 1);
        card.write32(CHROMA_KEY, 0xFF0000);
        drawCorner();
        card.write32(FBZ_MODE, WRITE_RGB);
        card.write32(ALPHA_MODE, 1);
        drawCorner();
        assertThat(counters()).containsExactly(240, 120, 0, 120, 0);
    }

    @Test
    void aHalfWordWriteLeavesItsNeighbour() {
        card.write32(LFB, 0x1111_2222);
        card.write16(LFB + 2, 0x3333);
        assertThat(card.read32(LFB)).isEqualTo(0x3333_2222);
        assertThat(card.read32(TEXTURE)).isEqualTo(-1);
    }

    @Test
    void theGammaTableIsInterpolated() {
        card.write32(CLUT_DATA, 16 << 24 | 0x102030);
        card.write32(CLUT_DATA, 17 << 24 | 0x506070);
        card.write16(LFB, 16 << 11 | 32 << 5 | 16);
        int[] screen = new int[640 * 480];
        card.display().readGammaCorrected(screen);
        // The fields widen to 132, 130 and 132.
        assertThat(screen[0]).isEqualTo(0x303050);
    }

    @Test
    void aLastGammaEntryOfZeroMeansWhite() {
        card.write32(CLUT_DATA, 32 << 24);
        card.write16(LFB, 0xFFFF);
        int[] screen = new int[640 * 480];
        card.display().readGammaCorrected(screen);
        // Seven eighths of the way from 248 to 255.
        assertThat(screen[0]).isEqualTo(0xFEFEFE);
    }

    @Test
    void aDamagedOrForeignStateIsRefusedAndChangesNothing() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        card.save(out);
        byte[] state = out.toByteArray(), damaged = state.clone();
        damaged[state.length - 2] ^= 1;
        drawCorner();
        assertRefused(damaged, "damaged");
        assertRefused(Arrays.copyOf(state, state.length / 2), "cut off");
        assertRefused(new byte[64], "not a jglide save state");
        assertThat(pixel(0, 0)).isEqualTo(RED);
        card.restore(new ByteArrayInputStream(state));
        assertThat(pixel(0, 0)).isZero();
        use(new Board(4, 1, 2));
        assertRefused(state, "2 MB of frame buffer");
    }

    private void assertRefused(byte[] state, String cause) {
        assertThatThrownBy(() -> card.restore(new ByteArrayInputStream(state)))
                .isInstanceOf(IOException.class)
                .hasMessageContaining(cause);
    }
}
