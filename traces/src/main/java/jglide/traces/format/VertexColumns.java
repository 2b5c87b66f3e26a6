package jglide.traces.format;

import java.util.Arrays;
import jglide.api.Vertex;
import jglide.traces.VertexField;

/**
 * The new vertices of a chunk, stored field by field in the form that suits zstd best. A field that drifts is stored as
 * differences, in planes of bytes. One whose values recur is stored as it is, and a texture coordinate as it was before
 * the program multiplied it by 1/w, if it recurs so.
 */
final class VertexColumns {
    private static final int FIELDS = VertexField.values().length, OOW = VertexField.oow.ordinal();

    /** A column's first byte has its form above its shift. The forms up to 4 are that many planes of differences. */
    private static final int SHIFT_BITS = 5, WORDS = 5, QUOTIENTS = 6;

    private static final int HASH_BITS = 14;

    private final int[] recent = new int[1 << HASH_BITS];
    private int[] bits = new int[64 * FIELDS], column = {}, words = {};
    private int count;

    int count() {
        return count;
    }

    void add(Vertex vertex) {
        if ((count + 1) * FIELDS > bits.length) {
            bits = Arrays.copyOf(bits, 2 * bits.length);
        }
        VertexField.pack(vertex, bits, count++ * FIELDS);
    }

    void get(int index, Vertex into) {
        VertexField.unpack(into, bits, index * FIELDS);
    }

    /** Writes the vertices and forgets them. */
    void write(Bytes out) {
        out.putNumber(count);
        makeRoom();
        for (int field = 0; field < FIELDS; field++) {
            int any = 0;
            for (int i = 0; i < count; i++) {
                words[i] = bits[i * FIELDS + field];
                any |= words[i];
            }
            int shift = Integer.numberOfTrailingZeros(any) % Integer.SIZE;
            int planes = any == 0 ? 0 : subtract(shift);
            if (planes <= 2 || !(field > OOW && writeQuotients(out)) && !writeWords(out)) {
                out.putByte(planes << SHIFT_BITS | shift);
                writePlanes(planes, out);
            }
        }
        count = 0;
    }

    void read(Bytes in) throws Malformed {
        count = in.next(BinaryFormat.CHUNK_VERTICES, "the number of vertices");
        makeRoom();
        for (int field = 0; field < FIELDS; field++) {
            int layout = in.nextByte(), form = layout >> SHIFT_BITS;
            if (form < WORDS) {
                readDifferences(form, layout % Integer.SIZE, in);
            } else if (form == WORDS) {
                in.nextFixed(words, count);
            } else if (form == QUOTIENTS && field > OOW) {
                in.nextFixed(words, count);
                for (int i = 0, at = in.skip(count); i < count; i++) {
                    words[i] = product(words[i], i) + in.array()[at + i];
                }
            } else {
                throw new Malformed("a column cannot have the form " + form);
            }
            for (int i = 0; i < count; i++) {
                bits[i * FIELDS + field] = words[i];
            }
        }
    }

    /** Fills the column with the words' differences, their signs in the lowest bit. Returns how many bytes they need. */
    private int subtract(int shift) {
        int widest = 0;
        for (int i = 0, previous = 0; i < count; previous = words[i++]) {
            int difference = words[i] - previous >> shift;
            column[i] = difference << 1 ^ difference >> 31;
            widest |= column[i];
        }
        return Math.ceilDiv(Integer.SIZE - Integer.numberOfLeadingZeros(widest), Byte.SIZE);
    }

    private void writePlanes(int planes, Bytes out) {
        for (int plane = 0; plane < planes; plane++) {
            int at = out.extend(count);
            byte[] bytes = out.array();
            for (int i = 0; i < count; i++) {
                bytes[at + i] = (byte) (column[i] >> Byte.SIZE * plane);
            }
        }
    }

    private void readDifferences(int planes, int shift, Bytes in) throws Malformed {
        byte[] bytes = in.array();
        Arrays.fill(words, 0, count, 0);
        for (int plane = 0; plane < planes; plane++) {
            for (int i = 0, at = in.skip(count); i < count; i++) {
                words[i] |= (bytes[at + i] & 0xFF) << Byte.SIZE * plane;
            }
        }
        for (int i = 0, value = 0; i < count && planes > 0; i++) {
            value += (words[i] >>> 1 ^ -(words[i] & 1)) << shift;
            words[i] = value;
        }
    }

    private boolean writeWords(Bytes out) {
        if (!recur(words)) {
            return false;
        }
        out.putByte(WORDS << SHIFT_BITS);
        out.putFixed(words, count);
        return true;
    }

    /** Writes each word over 1/w, and then by how much multiplying that back misses. */
    private boolean writeQuotients(Bytes out) {
        int[] quotients = new int[count];
        byte[] misses = new byte[count];
        for (int i = 0; i < count; i++) {
            quotients[i] =
                    Float.floatToIntBits(Float.intBitsToFloat(words[i]) / Float.intBitsToFloat(bits[i * FIELDS + OOW]));
            int miss = words[i] - product(quotients[i], i);
            misses[i] = (byte) miss;
            if (miss != misses[i]) {
                return false;
            }
        }
        if (!recur(quotients)) {
            return false;
        }
        out.putByte(QUOTIENTS << SHIFT_BITS);
        out.putFixed(quotients, count);
        out.putAll(misses);
        return true;
    }

    private int product(int quotient, int vertex) {
        return Float.floatToIntBits(Float.intBitsToFloat(quotient) * Float.intBitsToFloat(bits[vertex * FIELDS + OOW]));
    }

    /** Returns whether more than half of some values have been seen lately. */
    private boolean recur(int[] values) {
        int seen = 0;
        for (int i = 0; i < count; i++) {
            int bucket = values[i] * 0x9E3779B1 >>> Integer.SIZE - HASH_BITS;
            seen += recent[bucket] == values[i] ? 1 : 0;
            recent[bucket] = values[i];
        }
        return 2 * seen > count;
    }

    private void makeRoom() {
        if (column.length < count) {
            column = new int[count];
            words = new int[count];
        }
        if (bits.length < count * FIELDS) {
            bits = new int[count * FIELDS];
        }
    }
}
