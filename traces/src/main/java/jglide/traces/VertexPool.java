package jglide.traces;

import static java.lang.Float.floatToRawIntBits;

import java.util.Arrays;
import jglide.api.Vertex;
import jglide.traces.call.VertexField;

/**
 * The vertices of a buffer. Triangles that meet at a corner share its object, as they do in a game's own arrays:
 * playing a triangle copies nothing, and a mesh takes a sixth of the memory.
 */
final class VertexPool {
    private static final int HASH_BITS = 15;

    /**
     * The handle last stored for each hash. One from before {@link #clear} does no harm, since each is compared. It
     * grows with the pool, so that a buffer that is often cleared stays in the processor's cache.
     */
    private int[] recent = new int[256];

    private Vertex[] vertices = new Vertex[16];
    private int count;

    int store(Vertex vertex) {
        int hash = (floatToRawIntBits(vertex.x) * 0x2F0B4C47 + Integer.rotateLeft(floatToRawIntBits(vertex.y), 17));
        int bucket = (hash ^ floatToRawIntBits(vertex.sow0)) * 0x9E3779B1 >>> Integer.SIZE - HASH_BITS;
        int known = recent[bucket & recent.length - 1];
        if (known < count && VertexField.sameBits(vertices[known], vertex)) {
            return known;
        }
        if (count == vertices.length) {
            vertices = Arrays.copyOf(vertices, 2 * count);
            if (recent.length < Math.min(4 * count, 1 << HASH_BITS)) {
                recent = new int[4 * count];
            }
        }
        if (vertices[count] == null) {
            vertices[count] = new Vertex();
        }
        vertices[count].set(vertex);
        recent[bucket & recent.length - 1] = count;
        return count++;
    }

    Vertex get(int handle) {
        return vertices[handle];
    }

    /** Forgets the vertices, and keeps their objects to fill again. */
    void clear() {
        count = 0;
    }
}
