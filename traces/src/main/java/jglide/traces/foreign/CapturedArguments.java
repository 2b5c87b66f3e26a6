package jglide.traces.foreign;

import java.util.Arrays;
import jglide.traces.codec.Limits;
import jglide.traces.codec.Malformed;
import org.jspecify.annotations.Nullable;

/**
 * What a capture holds of one call's arguments. Each has some words and perhaps a block of data: a number is one word,
 * and a structure is its numbers in order, whatever their sizes.
 */
public final class CapturedArguments {
    /** The most parameters that a Glide function has. */
    public static final int MOST = 16;

    /** The index under which the call's result is kept. */
    public static final int RESULT = MOST;

    private final int[] starts = new int[MOST + 1], counts = new int[MOST + 1];
    private final byte[] @Nullable [] data = new byte[MOST + 1][];
    private int[] words = new int[64];
    private int size, current, dataBytes;

    public void clear() {
        Arrays.fill(counts, 0);
        if (dataBytes > 0) {
            Arrays.fill(data, null);
        }
        size = 0;
        dataBytes = 0;
    }

    /** Directs the words and data that follow to an argument, in place of the words that it had. */
    public void start(int index) {
        current = index;
        starts[index] = size;
        counts[index] = 0;
    }

    public void add(int word) throws Malformed {
        if (size == words.length) {
            Limits.within(size + 1, Limits.ARRAY_LENGTH, "the count of numbers in a call");
            words = Arrays.copyOf(words, 2 * size);
        }
        words[size++] = word;
        counts[current]++;
    }

    public int dataBytes() {
        return dataBytes;
    }

    /** Returns how many more bytes of data the call may have. */
    public int room() {
        return Limits.BLOB_BYTES - dataBytes;
    }

    /** Gives an argument its data. None at all counts as a null pointer. */
    public void setData(int index, byte[] bytes) {
        data[index] = bytes.length == 0 ? null : bytes;
        dataBytes += bytes.length;
    }

    public int count(int index) {
        return counts[index];
    }

    public int word(int index) {
        return word(index, 0);
    }

    /** Returns one of an argument's words, or 0 if it has too few. */
    public int word(int index, int member) {
        return member < counts[index] ? words[starts[index] + member] : 0;
    }

    public void setWord(int index, int word) {
        if (counts[index] > 0) {
            words[starts[index]] = word;
        }
    }

    public void copyWords(int index, int[] into) {
        System.arraycopy(words, starts[index], into, 0, into.length);
    }

    public byte @Nullable [] data(int index) {
        return data[index];
    }
}
