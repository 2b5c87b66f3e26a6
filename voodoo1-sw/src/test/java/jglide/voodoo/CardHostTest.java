package jglide.voodoo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import jglide.api.Card;
import jglide.api.VideoMode;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What an emulator needs of the card: time, the display and the bus. Offsets and bits are the data sheet's. */
class CardHostTest {
    private static final int STATUS = 0, FBZ_MODE = 0x110, FILL = 0x124, SWAP = 0x128, COLOR1 = 0x148;
    private static final int V_RETRACE = 0x204, DIMENSIONS = 0x20C, INIT0 = 0x210, INIT1 = 0x214, INIT2 = 0x218;
    private static final int H_SYNC = 0x220, V_SYNC = 0x224, CLUT_DATA = 0x228, DAC_DATA = 0x22C, LFB = 0x400000;
    private static final int RED = 0xFF0000, GREEN = 0x00FF00, BLUE = 0x0000FF, ONE_TILE = 1 << 4;

    private final List<VideoMode> modes = new ArrayList<>();
    private final int[] screen = new int[64 * 16];

    @AutoClose
    private final Card card = new VoodooCard(GlideRig.ONE_THREAD, new Host() {
        @Override
        public void videoModeChanged(VideoMode mode) {
            modes.add(mode);
        }
    });

    @BeforeEach
    void setUp64By16() {
        card.writeConfig(0x40, 3);
        card.write32(INIT1, ONE_TILE);
        card.write32(INIT2, 1 << 11);
        card.write32(DIMENSIONS, 16 << 16 | 63);
        card.write32(0x118, 64);
        card.write32(0x11C, 16);
        card.write32(FBZ_MODE, 0x4200);
    }

    private void frame(int color, int swapCommand) {
        card.write32(COLOR1, color);
        card.write32(FILL, 0);
        card.write32(SWAP, swapCommand);
    }

    private int pending() {
        return card.read32(STATUS) >> 28 & 7;
    }

    /** Returns the first pixel, with each channel rounded to full or none. */
    private int shown() {
        card.scanOut(screen, 0, 64);
        return (screen[0] >> 7 & 0x010101) * 255;
    }

    @Test
    void swapsAtIntervalThreeTakeThreeRetracesEach() {
        card.retrace();
        card.write32(SWAP, 0);
        int retraces = 0;
        for (int swap = 0; swap < 120; swap++) {
            card.write32(SWAP, 2 << 1 | 1);
            for (; pending() > 0; retraces++) {
                card.retrace();
            }
        }
        assertThat(retraces).isEqualTo(360);
    }

    @Test
    void theMonitorShowsEachFrameInTurnWhileDrawingGoesOn() {
        frame(RED, 1);
        card.retrace();
        frame(GREEN, 1);
        frame(BLUE, 1);

        assertThat(card.read32(STATUS) & 0x7000_0F80)
                .as("2 pending, buffer 1, busy")
                .isEqualTo(0x2000_0680);
        assertThat(shown()).isEqualTo(RED);
        card.retrace();
        assertThat(card.read32(STATUS) & 0x7000_0F80).isEqualTo(0x1000_0280);
        assertThat(shown()).isEqualTo(GREEN);
        card.retrace();
        assertThat(card.read32(STATUS) & 0x7000_0F80).isEqualTo(0x0000_0400);
        assertThat(shown()).isEqualTo(BLUE);
    }

    @Test
    void aSwapThatDoesNotWaitFollowsThoseThatDo() {
        card.retrace();
        frame(RED, 1);
        frame(GREEN, 9 << 1);
        assertThat(pending()).isEqualTo(2);
        card.retrace();
        assertThat(pending()).isZero();
        assertThat(shown()).isEqualTo(GREEN);
    }

    @Test
    void anEighthSwapCompletesTheOldest() {
        card.retrace();
        frame(RED, 1);
        IntStream.range(0, 7).forEach(_ -> frame(GREEN, 1));
        assertThat(pending()).isEqualTo(7);
        assertThat(shown()).isEqualTo(RED);
    }

    @Test
    void withoutRetracesNoSwapWaits() {
        frame(RED, 255 << 1 | 1);
        assertThat(pending()).isZero();
        assertThat(shown()).isEqualTo(RED);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 8, 16, 48})
    void withoutAClockEveryPollingLoopEnds(int looksPerTurn) {
        card.write32(V_SYNC, 523 << 16 | 2);
        int[] lines = IntStream.range(0, 20_000 * looksPerTurn)
                .map(_ -> card.read32(V_RETRACE))
                .toArray();
        assertThat(IntStream.range(0, 20_000)
                        .map(turn -> lines[turn * looksPerTurn])
                        .distinct()
                        .count())
                .isEqualTo(523);
        assertThat(IntStream.range(0, 1000)
                        .mapToObj(_ -> card.read32(STATUS) & 0x40)
                        .toList())
                .containsSequence(0, 0, 0, 0x40, 0x40, 0x40);
    }

    /** The clocks are those that 3dfx's driver asks for: 49.5 MHz for 16-bit video, and twice that for 24. */
    @ParameterizedTest
    @CsvSource({"0, 2", "1, 1"})
    void theModeComesFromTheTimingRegistersAndTheDacsClock(int video24, int p) throws IOException {
        card.write32(INIT1, video24 << 22 | 13 << 4);
        card.write32(DIMENSIONS, 600 << 16 | 799);
        card.write32(H_SYNC, 975 << 16 | 79);
        card.write32(V_SYNC, 622 << 16 | 3);
        for (int command : new int[] {4 << 8, 5 << 8 | 81, 5 << 8 | p << 5 | 4, 4 << 8 | 0xE, 5 << 8 | 0x20}) {
            card.write32(DAC_DATA, command);
        }
        card.write32(INIT0, 1);

        VideoMode mode = card.videoMode();
        assertThat(mode.refreshHz()).isCloseTo(75, within(0.1));
        assertThat(mode).isEqualTo(new VideoMode(800, 600, 625, 3, mode.refreshHz(), true));
        assertThat(modes).endsWith(mode).doesNotHaveDuplicates();

        ByteArrayOutputStream state = new ByteArrayOutputStream();
        card.save(state);
        card.reset();
        assertThat(modes).endsWith(new VideoMode(640, 480, 525, 1, 60, false));
        card.restore(new ByteArrayInputStream(state.toByteArray()));
        assertThat(modes).endsWith(mode);
    }

    @Test
    void frontBufferDrawingGammaAndBlankingShowWithoutASwap() {
        assertThat(card.scanOut(screen, 0, 64).isEmpty()).isTrue();
        card.write16(LFB + 5 * 2048, 0xF800);
        assertThat(card.scanOut(screen, 0, 64).stream()).containsExactly(5);
        card.write32(CLUT_DATA, 0x000010);
        assertThat(card.scanOut(screen, 0, 64).cardinality()).isEqualTo(16);
        assertThat(screen[0]).isEqualTo(0x10);
        card.write32(INIT1, 1 << 12 | ONE_TILE);
        card.scanOut(screen, 0, 64);
        assertThat(screen).containsOnly(0);
    }

    @Test
    void scanOutTakesAnyPitchAndLeavesTheGaps() {
        card.write16(LFB + 2048, 0x0010);
        int[] wide = new int[16 * 70];
        Arrays.fill(wide, -1);
        card.scanOut(wide, 15 * 70, -70);
        assertThat(Arrays.copyOfRange(wide, 14 * 70 - 1, 14 * 70 + 2)).containsExactly(-1, 0x84, 0);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> card.scanOut(screen, 0, 65))
                .withMessageContaining("64 x 16");
    }

    @ParameterizedTest
    @CsvSource({
        "0, 0xFFFFFFFF, 0xAABBCCDD, 0x33334444",
        "0, 0xFFFF0000, 0xAABB2222, 0x33334444",
        "0, 0x000000FF, 0x111100DD, 0x33334444",
        "0, 0x00000000, 0x11112222, 0x33334444",
        "2, 0xFFFFFFFF, 0xCCDD2222, 0x3333AABB",
        "1, 0xFFFFFFFF, 0xBBCCDD00, 0x333300AA",
        "3, 0x0000FFFF, 0xDD002222, 0x333300CC"
    })
    void aMaskedOrUnalignedWriteReachesThePixelsThatItTouches(int offset, long mask, long first, long second) {
        card.writeWords(LFB, new int[] {0, 0x1111_2222, 0x3333_4444}, 1, 2);
        card.write(LFB + offset, 0xAABB_CCDD, (int) mask);
        assertThat(new int[] {card.read32(LFB), card.read32(LFB + 4)}).containsExactly((int) first, (int) second);
        assertThat(card.read32(LFB + 2)).isEqualTo((int) (second << 16 | first >> 16));
    }

    @Test
    void aBiosSizesAndPlacesTheCardByBytes() {
        IntStream.range(0x10, 0x14).forEach(offset -> card.writeConfig(offset, 0xFF, 1));
        assertThat(card.readConfig(0x10, 4)).isEqualTo(0xFF00_0008);
        card.writeConfig(0x12, 0xD000, 2);
        assertThat(card.baseAddress()).isZero();
        card.writeConfig(4, 0xFF, 1);
        card.writeConfig(5, 0, 1);
        assertThat(card.baseAddress()).isEqualTo(0xD000_0000);
        assertThat(card.readConfig(1, 2)).isEqualTo(0x0112);
        card.mapAt(0xE000_0000);
        assertThat(card.baseAddress()).isEqualTo(0xE000_0000);
    }
}
