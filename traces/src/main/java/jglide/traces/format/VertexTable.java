package jglide.traces.format;

import java.util.Arrays;
import jglide.api.Vertex;
import jglide.traces.VertexField;
import jglide.traces.codec.Malformed;

/**
 * The vertices of a chunk, numbered as they come. Faces that meet at a point tend to differ there only in their texture
 * coordinates, so the fields up to 1/w are stored once, as a corner that those vertices share.
 */
final class VertexTable {
    private static final int FIELDS = VertexField.values().length, OOW = VertexField.oow.ordinal();
    private static final int CORNER_FIELDS = OOW + 1, TEXTURE_FIELDS = FIELDS - CORNER_FIELDS;
    private static final int HASH_BITS = 12, NONE = -1;

    /** How many of a corner's vertices are searched for an equal one. */
    private static final int SEARCH_DEPTH = 8;

    private static final int[] NO_OOWS = {};

    private final ColumnCodec codec = new ColumnCodec();
    private final int[] bits = new int[FIELDS];

    /** The corner last added for each hash. One of an earlier chunk does no harm, since each is compared. */
    private final int[] recent = new int[1 << HASH_BITS];

    /** The bits of each corner, and of each vertex's texture coordinates. */
    private int[] corners = {}, coordinates = {};

    /** Each vertex's corner; each corner's last vertex; and each vertex's predecessor at its corner. */
    private int[] cornerOf = {}, lastAt = {}, earlier = {};

    private int[] column = {}, oows = {};
    private int cornerCount, count;

    int count() {
        return count;
    }

    /** Returns the number of an equal vertex, which is a new number unless one is found. */
    int add(Vertex vertex) {
        if (count == cornerOf.length) {
            grow(2 * count + 64);
        }
        VertexField.pack(vertex, bits, 0);
        int corner = corner();
        for (int known = lastAt[corner], left = SEARCH_DEPTH; known != NONE && left-- > 0; known = earlier[known]) {
            if (holds(coordinates, known * TEXTURE_FIELDS, CORNER_FIELDS, TEXTURE_FIELDS)) {
                return known;
            }
        }
        System.arraycopy(bits, CORNER_FIELDS, coordinates, count * TEXTURE_FIELDS, TEXTURE_FIELDS);
        cornerOf[count] = corner;
        earlier[count] = lastAt[corner];
        lastAt[corner] = count;
        return count++;
    }

    void get(int number, Vertex into) {
        System.arraycopy(corners, cornerOf[number] * CORNER_FIELDS, bits, 0, CORNER_FIELDS);
        System.arraycopy(coordinates, number * TEXTURE_FIELDS, bits, CORNER_FIELDS, TEXTURE_FIELDS);
        VertexField.unpack(into, bits, 0);
    }

    /** Writes the vertices and forgets them. */
    void write(Bytes out) {
        out.putNumber(count);
        if (count == 0) {
            return;
        }
        for (int i = 0, next = 0; i < count; i++) {
            out.putNumber(next - cornerOf[i]);
            next = Math.max(next, cornerOf[i] + 1);
        }
        codec.write(gather(corners, CORNER_FIELDS, OOW, cornerCount, oows), NO_OOWS, cornerCount, out);
        for (int field = 0; field < OOW; field++) {
            gather(corners, CORNER_FIELDS, field, cornerCount, column);
            codec.write(column, field == VertexField.ooz.ordinal() ? oows : NO_OOWS, cornerCount, out);
        }
        findOowsOfVertices();
        for (int field = 0; field < TEXTURE_FIELDS; field++) {
            codec.write(gather(coordinates, TEXTURE_FIELDS, field, count, column), oows, count, out);
        }
        cornerCount = count = 0;
    }

    void read(Bytes in) throws Malformed {
        count = in.next(BinaryFormat.CHUNK_VERTICES, "the number of vertices");
        if (count == 0) {
            return;
        }
        if (count > cornerOf.length) {
            grow(count);
        }
        cornerCount = 0;
        for (int i = 0; i < count; i++) {
            cornerOf[i] = cornerCount - in.next(cornerCount, "the distance to a corner");
            cornerCount = Math.max(cornerCount, cornerOf[i] + 1);
        }
        ColumnCodec.read(in, NO_OOWS, cornerCount, oows);
        scatter(oows, cornerCount, corners, CORNER_FIELDS, OOW);
        for (int field = 0; field < OOW; field++) {
            ColumnCodec.read(in, oows, cornerCount, column);
            scatter(column, cornerCount, corners, CORNER_FIELDS, field);
        }
        findOowsOfVertices();
        for (int field = 0; field < TEXTURE_FIELDS; field++) {
            ColumnCodec.read(in, oows, count, column);
            scatter(column, count, coordinates, TEXTURE_FIELDS, field);
        }
    }

    /** Finds or adds the corner of the vertex in {@link #bits}. */
    private int corner() {
        int bucket = (bits[0] * 0x2F0B4C47 + bits[1]) * 0x9E3779B1 >>> Integer.SIZE - HASH_BITS;
        int known = recent[bucket];
        if (known < cornerCount && holds(corners, known * CORNER_FIELDS, 0, CORNER_FIELDS)) {
            return known;
        }
        System.arraycopy(bits, 0, corners, cornerCount * CORNER_FIELDS, CORNER_FIELDS);
        lastAt[cornerCount] = NONE;
        recent[bucket] = cornerCount;
        return cornerCount++;
    }

    private boolean holds(int[] rows, int at, int firstField, int fields) {
        int changes = 0;
        for (int i = 0; i < fields; i++) {
            changes |= rows[at + i] ^ bits[firstField + i];
        }
        return changes == 0;
    }

    private void findOowsOfVertices() {
        for (int i = 0; i < count; i++) {
            oows[i] = corners[cornerOf[i] * CORNER_FIELDS + OOW];
        }
    }

    private static int[] gather(int[] rows, int fields, int field, int count, int[] column) {
        for (int i = 0; i < count; i++) {
            column[i] = rows[i * fields + field];
        }
        return column;
    }

    private static void scatter(int[] column, int count, int[] rows, int fields, int field) {
        for (int i = 0; i < count; i++) {
            rows[i * fields + field] = column[i];
        }
    }

    private void grow(int capacity) {
        corners = Arrays.copyOf(corners, capacity * CORNER_FIELDS);
        coordinates = Arrays.copyOf(coordinates, capacity * TEXTURE_FIELDS);
        cornerOf = Arrays.copyOf(cornerOf, capacity);
        lastAt = Arrays.copyOf(lastAt, capacity);
        earlier = Arrays.copyOf(earlier, capacity);
        column = new int[capacity];
        oows = new int[capacity];
    }
}
