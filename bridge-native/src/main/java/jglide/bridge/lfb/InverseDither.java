package jglide.bridge.lfb;

import jglide.api.constants.DitherMode;
import jglide.bridge.lfb.PixelLayout.Field;

/** Finds the stored colour that the chip narrows to a given RGB 565 pixel at a given place. */
final class InverseDither {
    /** Set in a result if no colour gives the pixel. The rest of the result is then the nearest. */
    static final long NONE = 1L << Integer.SIZE;

    private static final int[] MATRIX_4X4 = {0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
    private static final int[] MATRIX_2X2 = {2, 10, 2, 10, 14, 6, 14, 6, 2, 10, 2, 10, 14, 6, 14, 6};
    private static final int PLACES = 16, GREENS = 32, BLUES = 96, ENTRIES = 128;

    final PixelLayout layout;
    final DitherMode mode;

    /** For each place in the matrix, the fields that give each red, green and blue. */
    private final long[] fields = new long[PLACES * ENTRIES];

    InverseDither(PixelLayout layout, DitherMode mode) {
        this.layout = layout;
        this.mode = mode;
        for (int place = 0; place < PLACES; place++) {
            invert(layout.red(), 5, place, 0);
            invert(layout.green(), 6, place, GREENS);
            invert(layout.blue(), 5, place, BLUES);
        }
    }

    long colorFor(int pixel, int x, int y) {
        int first = (4 * (y & 3) + (x & 3)) * ENTRIES;
        return fields[first + (pixel >> 11 & 31)]
                | fields[first + GREENS + (pixel >> 5 & 63)]
                | fields[first + BLUES + (pixel & 31)];
    }

    private void invert(Field field, int bits, int place, int offset) {
        Field result = new Field(0, bits);
        int first = place * ENTRIES + offset;
        for (int wanted = 0; wanted < 1 << bits; wanted++) {
            fields[first + wanted] = NONE | Integer.toUnsignedLong(field.narrow(result.widen(wanted)));
        }
        for (int value = 0; value < 1 << field.bits(); value++) {
            int given = narrow(field.widen(value), bits, place);
            // Of two that serve, the pixel's own value is right for a program that reads through the pointer.
            if (fields[first + given] >= NONE || value == given) {
                fields[first + given] = Integer.toUnsignedLong(value << field.shift());
            }
        }
    }

    /** Scales a level to {@code bits}.4, adds the matrix's entry, and drops the fraction. */
    private int narrow(int level, int bits, int place) {
        if (mode.equals(DitherMode.GR_DITHER_DISABLE)) {
            return level >> Byte.SIZE - bits;
        }
        int[] matrix = mode.equals(DitherMode.GR_DITHER_2x2) ? MATRIX_2X2 : MATRIX_4X4;
        return (level << bits - 4) - (level >> 4) + (level >> 12 - bits) + matrix[place] >> 4;
    }
}
