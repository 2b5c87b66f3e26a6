package jglide.bridge.lfb;

import java.util.Arrays;

/** The pixels of one row in a colour buffer, as RGB 565, and in the auxiliary buffer. */
record Row(short[] colors, short[] aux) {
    /** Returns a black row with one value in its auxiliary buffer. */
    static Row of(int width, int aux) {
        Row row = new Row(new short[width], new short[width]);
        Arrays.fill(row.aux, (short) aux);
        return row;
    }

    int colorAt(int x) {
        return Short.toUnsignedInt(colors[x]);
    }

    int auxAt(int x) {
        return Short.toUnsignedInt(aux[x]);
    }

    boolean agreesAt(int x, Row other) {
        return colors[x] == other.colors[x] && aux[x] == other.aux[x];
    }
}
