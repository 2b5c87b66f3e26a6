package jglide.traces.format;

import java.util.Arrays;
import jglide.api.Vertex;
import jglide.traces.call.VertexField;

/**
 * The vertices of a chunk, numbered as they come. Faces that meet at a point tend to differ there only in their texture
 * coordinates, so the fields up to 1/w are stored once, as a corner that those vertices share.
 */
final class VertexColumns {
    static final int FIELDS = VertexField.values().length, OOW = VertexField.oow.ordinal();
    static final int CORNER_FIELDS = OOW + 1;
    private static final int HASH_BITS = 12;
    static final int[] NO_OOWS = {};

    private final ColumnCodec codec = new ColumnCodec();

    /** The vertex and the corner last added for each hash. A stale number is harmless, because the fields are compared. */
    private final int[] recentVertices = new int[1 << HASH_BITS], recentCorners = new int[1 << HASH_BITS];

    /** The bits of each vertex's fields. */
    private int[] rows = {};

    /** Each vertex's corner, and each corner's first vertex. */
    private int[] cornerOf = {}, firstAt = {};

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
        VertexField.pack(vertex, rows, count * FIELDS);
        int place = Float.floatToRawIntBits(vertex.x) * 0x2F0B4C47 + Float.floatToRawIntBits(vertex.y);
        int bucket = bucket(place
                + Float.floatToRawIntBits(vertex.sow0) * 0x632BE5AB
                + Float.floatToRawIntBits(vertex.tow0) * 0x3C6EF373);
        int known = recentVertices[bucket];
        if (known < count && agree(known, count, FIELDS)) {
            return known;
        }
        recentVertices[bucket] = count;
        cornerOf[count] = corner(bucket(place));
        return count++;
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
        codec.write(gatherCorners(OOW, oows), NO_OOWS, cornerCount, out);
        for (int field = 0; field < OOW; field++) {
            int[] divisors = field == VertexField.ooz.ordinal() ? oows : NO_OOWS;
            codec.write(gatherCorners(field, column), divisors, cornerCount, out);
        }
        gatherVertices(OOW, oows);
        for (int field = CORNER_FIELDS; field < FIELDS; field++) {
            codec.write(gatherVertices(field, column), oows, count, out);
        }
        cornerCount = count = 0;
    }

    /** Finds or adds the corner of the vertex that is being added. */
    private int corner(int bucket) {
        int known = recentCorners[bucket];
        if (known < cornerCount && agree(firstAt[known], count, CORNER_FIELDS)) {
            return known;
        }
        recentCorners[bucket] = cornerCount;
        firstAt[cornerCount] = count;
        return cornerCount++;
    }

    private static int bucket(int hash) {
        return hash * 0x9E3779B1 >>> Integer.SIZE - HASH_BITS;
    }

    private boolean agree(int one, int other, int fields) {
        return Arrays.equals(rows, one * FIELDS, one * FIELDS + fields, rows, other * FIELDS, other * FIELDS + fields);
    }

    private int[] gatherCorners(int field, int[] into) {
        for (int corner = 0; corner < cornerCount; corner++) {
            into[corner] = rows[firstAt[corner] * FIELDS + field];
        }
        return into;
    }

    private int[] gatherVertices(int field, int[] into) {
        for (int i = 0; i < count; i++) {
            into[i] = rows[i * FIELDS + field];
        }
        return into;
    }

    private void grow(int capacity) {
        rows = Arrays.copyOf(rows, capacity * FIELDS);
        cornerOf = Arrays.copyOf(cornerOf, capacity);
        firstAt = Arrays.copyOf(firstAt, capacity);
        column = new int[capacity];
        oows = new int[capacity];
    }
}
