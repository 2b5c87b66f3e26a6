package jglide.voodoo.chip;

import jglide.api.register.Field;

/**
 * Where a packed pixel or texel keeps its channels; a field of no width is a channel that it lacks.
 *
 * <p>Widening only repeats bits, so the ARGB of a value is the OR of one table entry for each of its bytes.
 */
record Channels(Field alpha, Field red, Field green, Field blue) {
    static final Field ABSENT = new Field(0, 0);

    /** Takes the widths of the channels from the top bit down. */
    static Channels argb(int alpha, int red, int green, int blue) {
        return new Channels(
                new Field(red + green + blue, alpha),
                new Field(green + blue, red),
                new Field(blue, green),
                new Field(0, blue));
    }

    /** Widens a value to a byte by repeating its bits. */
    static int widen(int value, int bits) {
        int wide = 0;
        for (int shift = 8 - bits; shift > -bits; shift -= bits) {
            wide |= shift >= 0 ? value << shift : value >> -shift;
        }
        return wide;
    }

    /** Returns ARGB, with zero for what is absent. */
    int toArgb(int packed) {
        return channel(alpha, packed) << 24
                | channel(red, packed) << 16
                | channel(green, packed) << 8
                | channel(blue, packed);
    }

    /** Returns the ARGB for each value of one byte of the packed form. */
    int[] table(int byteIndex) {
        int[] table = new int[256];
        for (int value = 1; value < table.length; value++) {
            int lowestBit = value & -value;
            table[value] =
                    value == lowestBit ? toArgb(value << 8 * byteIndex) : table[lowestBit] | table[value - lowestBit];
        }
        return table;
    }

    private static int channel(Field field, int packed) {
        return field.width() == 0 ? 0 : widen(field.get(packed), field.width());
    }
}
