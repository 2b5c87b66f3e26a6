package jglide.voodoo.chip;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import jglide.api.register.Init;

/** The table through which the card sends each colour to the monitor. */
final class GammaTable {
    private static final int ENTRIES = 33;

    /** The output for every eighth level, and for level 256. */
    private final int[] entries = new int[ENTRIES];

    void reset() {
        for (int i = 0; i < ENTRIES; i++) {
            entries[i] = Math.min(8 * i, 255) * 0x10101;
        }
    }

    /** Takes a value of {@code clutData}. */
    void write(int value) {
        int index = Init.CLUT_DATA_INDEX.get(value);
        if (index < ENTRIES) {
            entries[index] = Init.CLUT_DATA_RGB.get(value);
        }
    }

    /** Finds the output for each value of a channel's field, by widening it to a byte and interpolating there. */
    void correct(int[] outputs, int shift) {
        int bits = Integer.numberOfTrailingZeros(outputs.length);
        for (int value = 0; value < outputs.length; value++) {
            int level = Channels.widen(value, bits);
            int below = entries[level >> 3] >> shift & 255, above = entry((level >> 3) + 1) >> shift & 255;
            outputs[value] = (below * (8 - (level & 7)) + above * (level & 7)) >> 3 << shift;
        }
    }

    /** Early 3dfx libraries write 0 to the last entry, where they mean 256. */
    private int entry(int index) {
        return index == ENTRIES - 1 && entries[index] == 0 ? 0xFFFFFF : entries[index];
    }

    void save(DataOutput out) throws IOException {
        Words.save(out, entries);
    }

    void restore(DataInput in) throws IOException {
        Words.restore(in, entries);
    }
}
