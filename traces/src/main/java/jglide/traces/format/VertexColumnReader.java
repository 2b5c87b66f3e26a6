package jglide.traces.format;

import static java.lang.Float.intBitsToFloat;
import static jglide.traces.format.VertexColumns.CORNER_FIELDS;
import static jglide.traces.format.VertexColumns.FIELDS;
import static jglide.traces.format.VertexColumns.NO_OOWS;
import static jglide.traces.format.VertexColumns.OOW;

import jglide.api.Vertex;
import jglide.traces.call.VertexField;
import jglide.traces.codec.Malformed;

/** Reads what {@link VertexColumns} wrote. Each loop is a method, so that the JIT compiles it early and by itself. */
final class VertexColumnReader {
    /** The bits of each field, in the order of {@link VertexField}: for each corner, or for each vertex. */
    private int[][] columns = new int[FIELDS][0];

    private int[] cornerOf = {}, vertexOows = {};

    /** Returns a chunk's vertices as new objects, which nothing changes afterwards. */
    Vertex[] read(Bytes in) throws Malformed {
        Vertex[] vertices = new Vertex[in.next(BinaryFormat.CHUNK_VERTICES, "the number of vertices")];
        int count = vertices.length;
        if (count == 0) {
            return vertices;
        }
        if (count > cornerOf.length) {
            int capacity = Math.max(count, 2 * cornerOf.length);
            columns = new int[FIELDS][capacity];
            cornerOf = new int[capacity];
            vertexOows = new int[capacity];
        }
        int corners = readCorners(in, count);
        ColumnCodec.read(in, NO_OOWS, corners, columns[OOW]);
        for (int field = 0; field < OOW; field++) {
            ColumnCodec.read(in, columns[OOW], corners, columns[field]);
        }
        spreadOows(count);
        for (int field = CORNER_FIELDS; field < FIELDS; field++) {
            ColumnCodec.read(in, vertexOows, count, columns[field]);
        }
        fill(vertices);
        return vertices;
    }

    private int readCorners(Bytes in, int count) throws Malformed {
        int corners = 0;
        for (int i = 0; i < count; i++) {
            int distance = in.next(corners, "the distance to a corner");
            cornerOf[i] = corners - distance;
            corners += distance - 1 >>> 31;
        }
        return corners;
    }

    private void spreadOows(int count) {
        for (int i = 0; i < count; i++) {
            vertexOows[i] = columns[OOW][cornerOf[i]];
        }
    }

    private void fill(Vertex[] vertices) {
        for (int i = 0; i < vertices.length; i++) {
            vertices[i] = vertex(columns, cornerOf[i], i);
        }
    }

    private static Vertex vertex(int[][] columns, int corner, int number) {
        Vertex vertex = new Vertex();
        int field = 0;
        vertex.x = intBitsToFloat(columns[field++][corner]);
        vertex.y = intBitsToFloat(columns[field++][corner]);
        vertex.z = intBitsToFloat(columns[field++][corner]);
        vertex.r = intBitsToFloat(columns[field++][corner]);
        vertex.g = intBitsToFloat(columns[field++][corner]);
        vertex.b = intBitsToFloat(columns[field++][corner]);
        vertex.ooz = intBitsToFloat(columns[field++][corner]);
        vertex.a = intBitsToFloat(columns[field++][corner]);
        vertex.oow = intBitsToFloat(columns[field++][corner]);
        vertex.sow0 = intBitsToFloat(columns[field++][number]);
        vertex.tow0 = intBitsToFloat(columns[field++][number]);
        vertex.oow0 = intBitsToFloat(columns[field++][number]);
        vertex.sow1 = intBitsToFloat(columns[field++][number]);
        vertex.tow1 = intBitsToFloat(columns[field++][number]);
        vertex.oow1 = intBitsToFloat(columns[field][number]);
        return vertex;
    }
}
