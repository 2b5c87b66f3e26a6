package jglide.voodoo.chip;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import jglide.api.register.Field;

/** As much of an ICS5342 clock and DAC chip as drivers use to recognise one. */
final class Dac {
    private static final Field DATA = new Field(0, 8), REGISTER = new Field(8, 3), READ = new Field(11, 1);
    private static final int PLL_WRITE_ADDRESS = 4, PLL_DATA = 5, PLL_READ_ADDRESS = 7, LAST_READ = 8;

    /** The two bytes of a clock, which runs at (M + 2) / (N + 2) / 2^P times the crystal. */
    private static final Field M = new Field(0, 7), N = new Field(8, 5), P = new Field(13, 2);

    private static final double CRYSTAL_HZ = 14_318_180;

    /** The eight registers, and the result of the last read. */
    private final int[] bytes = new int[LAST_READ + 1];

    /** The bytes of video clock 0, which drivers set for each mode; 0 until then. */
    private int videoClock;

    /** How many bytes have been written since the PLL's write address. */
    private int pllBytes;

    void reset() {
        videoClock = pllBytes = 0;
        Arrays.fill(bytes, 0);
    }

    /** Carries out a write of {@code dacData}. */
    void access(int command) {
        int register = REGISTER.get(command);
        if (READ.isSet(command)) {
            bytes[LAST_READ] = register == PLL_DATA ? powerOnDivider(bytes[PLL_READ_ADDRESS]) : bytes[register];
        } else {
            bytes[register] = DATA.get(command);
            if (register == PLL_WRITE_ADDRESS) {
                pllBytes = 0;
            } else if (register == PLL_DATA && bytes[PLL_WRITE_ADDRESS] == 0 && pllBytes < 2) {
                videoClock = new Field(8 * pllBytes++, 8).with(videoClock, DATA.get(command));
            }
        }
    }

    /** Returns 0 if the clock has not been set. */
    double videoClockHz() {
        return videoClock == 0
                ? 0
                : CRYSTAL_HZ * (M.get(videoClock) + 2) / (N.get(videoClock) + 2 << P.get(videoClock));
    }

    int lastRead() {
        return bytes[LAST_READ];
    }

    /** Drivers know the chip by the power-on settings of video clocks 1 and 7 and graphics clock 1. */
    private static int powerOnDivider(int clock) {
        return switch (clock) {
            case 0x01 -> 0x55;
            case 0x07 -> 0x71;
            case 0x0B -> 0x79;
            default -> 0xFF;
        };
    }

    /** The clock goes in the upper bits of the PLL's two registers, which older states have left zero. */
    void save(DataOutput out) throws IOException {
        int[] words = bytes.clone();
        words[PLL_DATA] |= videoClock << 8;
        words[PLL_WRITE_ADDRESS] |= pllBytes << 8;
        Words.save(out, words);
    }

    void restore(DataInput in) throws IOException {
        Words.restore(in, bytes);
        videoClock = bytes[PLL_DATA] >>> 8;
        pllBytes = bytes[PLL_WRITE_ADDRESS] >>> 8;
        Arrays.setAll(bytes, i -> DATA.get(bytes[i]));
    }
}
