package jglide.traces.format;

import java.util.Arrays;

/** Remembers a number for each of some small keys, and forgets them all in no time. */
final class Memo {
    static final int UNKNOWN = -1;

    /** Each number plus the {@link #base} at which it was put. */
    private long[] marks = {};

    private long base = 1;

    /** Returns a key's number, or {@link #UNKNOWN}. */
    int get(int key) {
        return key < marks.length && marks[key] >= base ? (int) (marks[key] - base) : UNKNOWN;
    }

    /** Takes a number that is not negative. */
    void put(int key, int number) {
        if (key >= marks.length) {
            marks = Arrays.copyOf(marks, 2 * key + 64);
        }
        marks[key] = base + number;
    }

    void clear() {
        base += 1L << Integer.SIZE - 1;
    }
}
