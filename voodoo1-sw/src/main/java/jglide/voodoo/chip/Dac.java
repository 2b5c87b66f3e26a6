package jglide.voodoo.chip;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import jglide.voodoo.register.Field;

/** As much of an ICS5342 clock and DAC chip as drivers use to recognise one. */
final class Dac {
    private static final Field DATA = new Field(0, 8), REGISTER = new Field(8, 3), READ = new Field(11, 1);
    private static final int PLL_DATA = 5, PLL_READ_ADDRESS = 7, LAST_READ = 8;

    /** The eight registers, and the result of the last read. */
    private final int[] bytes = new int[LAST_READ + 1];

    void reset() {
        Arrays.fill(bytes, 0);
    }

    /** Carries out a write of {@code dacData}. */
    void access(int command) {
        int register = REGISTER.get(command);
        if (READ.isSet(command)) {
            bytes[LAST_READ] = register == PLL_DATA ? powerOnDivider(bytes[PLL_READ_ADDRESS]) : bytes[register];
        } else {
            bytes[register] = DATA.get(command);
        }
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

    void save(DataOutput out) throws IOException {
        Words.save(out, bytes);
    }

    void restore(DataInput in) throws IOException {
        Words.restore(in, bytes);
    }
}
