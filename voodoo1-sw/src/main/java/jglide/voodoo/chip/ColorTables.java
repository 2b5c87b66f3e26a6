package jglide.voodoo.chip;

import java.util.Arrays;

/** Numbers the palettes and expanded NCC tables by content, so that a game may reload one without losing its textures. */
final class ColorTables {
    static final int CAPACITY = 256;

    /** The number that formats without a table use. */
    static final int NONE = 0;

    private final int[] hashes = new int[CAPACITY];
    private final int[][] tables = new int[CAPACITY][256];
    private int count = 1;

    boolean hasRoomFor(int more) {
        return count + more <= CAPACITY;
    }

    void clear() {
        count = 1;
    }

    int[] colors(int number) {
        return tables[number];
    }

    /** Returns a table's number, adding a copy of it if it is new. There must be room for that. */
    int number(int[] colors) {
        int hash = Arrays.hashCode(colors);
        for (int number = 1; number < count; number++) {
            if (hashes[number] == hash && Arrays.equals(tables[number], colors)) {
                return number;
            }
        }
        hashes[count] = hash;
        System.arraycopy(colors, 0, tables[count], 0, colors.length);
        return count++;
    }
}
