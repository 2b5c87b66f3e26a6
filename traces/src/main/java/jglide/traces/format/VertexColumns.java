package jglide.traces.format;

import java.util.Arrays;
import jglide.api.Vertex;
import jglide.traces.VertexField;

/**
 * The new vertices of a chunk, stored field by field, since a field is much like itself in the vertex before. A column
 * holds the differences of a field's bits, without the low zeros that they share, as planes of bytes.
 */
final class VertexColumns {
    private static final int FIELDS = VertexField.values().length;

    /** A column's first byte has its number of planes above its shift. */
    private static final int SHIFT_BITS = 5;

    private int[] bits = new int[64 * FIELDS], column = {};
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
            int previous = 0, any = 0, widest = 0;
            for (int i = 0; i < count; i++) {
                int value = bits[i * FIELDS + field];
                column[i] = value - previous;
                any |= value;
                previous = value;
            }
            int shift = Integer.numberOfTrailingZeros(any) % Integer.SIZE;
            for (int i = 0; i < count && any != 0; i++) {
                int difference = column[i] >> shift;
                column[i] = difference << 1 ^ difference >> 31;
                widest |= column[i];
            }
            int planes = Math.ceilDiv(Integer.SIZE - Integer.numberOfLeadingZeros(widest), Byte.SIZE);
            out.putByte(planes << SHIFT_BITS | shift);
            for (int plane = 0; plane < planes; plane++) {
                int at = out.extend(count);
                byte[] bytes = out.array();
                for (int i = 0; i < count; i++) {
                    bytes[at + i] = (byte) (column[i] >> Byte.SIZE * plane);
                }
            }
        }
        count = 0;
    }

    void read(Bytes in) throws Malformed {
        count = in.next(BinaryFormat.CHUNK_VERTICES, "the number of vertices");
        makeRoom();
        byte[] bytes = in.array();
        for (int field = 0; field < FIELDS; field++) {
            int layout = in.nextByte(), planes = layout >> SHIFT_BITS, shift = layout % Integer.SIZE;
            if (planes > Integer.BYTES) {
                throw new Malformed("a column has " + planes + " planes");
            }
            Arrays.fill(column, 0, count, 0);
            for (int plane = 0; plane < planes; plane++) {
                int at = in.skip(count);
                for (int i = 0; i < count; i++) {
                    column[i] |= (bytes[at + i] & 0xFF) << Byte.SIZE * plane;
                }
            }
            for (int i = 0, value = 0; i < count; i++) {
                value += (column[i] >>> 1 ^ -(column[i] & 1)) << shift;
                bits[i * FIELDS + field] = value;
            }
        }
    }

    private void makeRoom() {
        if (column.length < count) {
            column = new int[count];
        }
        if (bits.length < count * FIELDS) {
            bits = new int[count * FIELDS];
        }
    }
}
