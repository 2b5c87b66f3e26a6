package jglide.traces.format;

import java.util.Arrays;
import jglide.traces.codec.Malformed;

/**
 * Stores one field of many vertices in the form that suits zstd best. A field that drifts is stored as differences, in
 * planes of bytes. One whose values recur is stored as it is, or as it was before the program multiplied it by 1/w.
 */
final class ColumnCodec {
    /** A column's first byte has its form above its shift. The forms up to 4 are that many planes of differences. */
    private static final int SHIFT_BITS = 5, WORDS = 5, QUOTIENTS = 6;

    /** Differences of up to this many bytes pack well enough that no other form is tried. */
    private static final int FEW_PLANES = 2;

    /** A quotient is rounded to a multiple of this, which undoes the rounding of the product and the division. */
    private static final int QUOTIENT_STEP = 16;

    private static final int HASH_BITS = 13;

    private final int[] recent = new int[1 << HASH_BITS];
    private int[] differences = {}, quotients = {};
    private byte[] misses = {};

    /** Writes some words, at least one. Quotients are tried if there are {@code oows}, the bits of each one's 1/w. */
    void write(int[] words, int[] oows, int count, Bytes out) {
        if (differences.length < count) {
            differences = new int[words.length];
            quotients = new int[words.length];
            misses = new byte[words.length];
        }
        int changes = 0;
        for (int i = 0; i < count; i++) {
            changes |= words[i] ^ words[0];
        }
        int shift = Integer.numberOfTrailingZeros(changes) % Integer.SIZE;
        int planes = changes == 0 ? 0 : subtract(words, count, shift);
        if (planes > FEW_PLANES && oows.length > 0 && divide(words, oows, count) && recur(quotients, count)) {
            out.putByte(QUOTIENTS << SHIFT_BITS);
            out.putFixed(quotients, count);
            out.putAll(misses, count);
        } else if (planes > FEW_PLANES && recur(words, count)) {
            out.putByte(WORDS << SHIFT_BITS);
            out.putFixed(words, count);
        } else {
            out.putByte(planes << SHIFT_BITS | shift);
            out.putFixed(words[0]);
            writePlanes(planes, count - 1, out);
        }
    }

    /** Reads what {@link #write} wrote. */
    static void read(Bytes in, int[] oows, int count, int[] words) throws Malformed {
        int layout = in.nextByte(), form = layout >> SHIFT_BITS;
        if (form < WORDS) {
            readDifferences(in, form, layout % Integer.SIZE, count, words);
        } else if (form == WORDS) {
            in.nextFixed(words, count);
        } else if (form == QUOTIENTS && oows.length > 0) {
            in.nextFixed(words, count);
            multiply(words, oows, count, in.array(), in.skip(count));
        } else {
            throw new Malformed("a column cannot have the form " + form);
        }
    }

    /** Finds the differences, with their signs in the lowest bit, and returns how many bytes they need. */
    private int subtract(int[] words, int count, int shift) {
        int widest = 0;
        for (int i = 0; i < count - 1; i++) {
            int difference = words[i + 1] - words[i] >> shift;
            differences[i] = difference << 1 ^ difference >> 31;
            widest |= differences[i];
        }
        return Math.ceilDiv(Integer.SIZE - Integer.numberOfLeadingZeros(widest), Byte.SIZE);
    }

    private void writePlanes(int planes, int count, Bytes out) {
        for (int plane = 0; plane < planes; plane++) {
            int at = out.extend(count);
            byte[] bytes = out.array();
            for (int i = 0; i < count; i++) {
                bytes[at + i] = (byte) (differences[i] >> Byte.SIZE * plane);
            }
        }
    }

    private static void readDifferences(Bytes in, int planes, int shift, int count, int[] words) throws Malformed {
        words[0] = in.nextFixed();
        if (planes == 0) {
            Arrays.fill(words, 0, count, words[0]);
        } else {
            addUp(in.array(), in.skip(planes * (count - 1)), planes, count - 1, shift, words);
        }
    }

    /** One loop serves all forms, so that the JIT compiles only one: a missing plane is read twice and masked off. */
    private static void addUp(byte[] bytes, int first, int planes, int length, int shift, int[] words) {
        int last = first + (planes - 1) * length, mask = -1 >>> Integer.SIZE - Byte.SIZE * planes;
        int second = Math.min(first + length, last), third = Math.min(second + length, last);
        for (int i = 0, value = words[0]; i < length; i++) {
            int difference = mask
                    & (bytes[first + i] & 0xFF
                            | (bytes[second + i] & 0xFF) << 8
                            | (bytes[third + i] & 0xFF) << 16
                            | bytes[last + i] << 24);
            value += (difference >>> 1 ^ -(difference & 1)) << shift;
            words[i + 1] = value;
        }
    }

    private static void multiply(int[] words, int[] oows, int count, byte[] misses, int firstMiss) {
        for (int i = 0; i < count; i++) {
            words[i] = product(words[i], oows[i]) + misses[firstMiss + i];
        }
    }

    /** Finds each word over 1/w, and by how much multiplying that back misses. Returns whether a byte holds that. */
    private boolean divide(int[] words, int[] oows, int count) {
        for (int i = 0; i < count; i++) {
            int quotient = Float.floatToIntBits(Float.intBitsToFloat(words[i]) / Float.intBitsToFloat(oows[i]));
            quotients[i] = quotient + QUOTIENT_STEP / 2 & -QUOTIENT_STEP;
            int miss = words[i] - product(quotients[i], oows[i]);
            misses[i] = (byte) miss;
            if (miss != misses[i]) {
                return false;
            }
        }
        return true;
    }

    private static int product(int quotient, int oow) {
        return Float.floatToIntBits(Float.intBitsToFloat(quotient) * Float.intBitsToFloat(oow));
    }

    /** Returns whether more than half of some values have been seen lately. */
    private boolean recur(int[] values, int count) {
        int seen = 0;
        for (int i = 0; i < count; i++) {
            int bucket = values[i] * 0x9E3779B1 >>> Integer.SIZE - HASH_BITS;
            seen += recent[bucket] == values[i] ? 1 : 0;
            recent[bucket] = values[i];
        }
        return 2 * seen > count;
    }
}
