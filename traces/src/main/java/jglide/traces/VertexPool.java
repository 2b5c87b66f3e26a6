package jglide.traces;

import static java.lang.Float.floatToRawIntBits;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import jglide.api.Vertex;
import jglide.traces.call.VertexField;
import org.jspecify.annotations.Nullable;

/**
 * The vertices of a buffer. Triangles that meet at a corner share its object, as they do in a game's own arrays:
 * playing a triangle copies nothing, and a mesh takes a sixth of the memory.
 */
final class VertexPool {
    private static final int HASH_BITS = 15;

    /**
     * The handle last stored for each hash. A stale handle is harmless, because the vertex is compared. The table
     * grows with the pool, so that a buffer that is often cleared stays in the processor's cache.
     */
    private int[] recent = new int[256];

    /** The vertices by their handles. */
    private Vertex[] vertices = {};

    /** The objects that hold copies. They are filled again after {@link #clear}. */
    private final List<Vertex> copies = new ArrayList<>();

    private Vertex @Nullable [] lastShared;
    private int count, usedCopies, firstShared;

    int store(Vertex vertex) {
        int hash = (floatToRawIntBits(vertex.x) * 0x2F0B4C47 + Integer.rotateLeft(floatToRawIntBits(vertex.y), 17));
        int bucket = (hash ^ floatToRawIntBits(vertex.sow0)) * 0x9E3779B1 >>> Integer.SIZE - HASH_BITS;
        int known = recent[bucket & recent.length - 1];
        if (known < count && VertexField.sameBits(vertices[known], vertex)) {
            return known;
        }
        reserve(1);
        if (recent.length < Math.min(2 * usedCopies, 1 << HASH_BITS)) {
            recent = new int[2 * recent.length];
        }
        if (usedCopies == copies.size()) {
            copies.add(new Vertex());
        }
        vertices[count] = copies.get(usedCopies++).set(vertex);
        recent[bucket & recent.length - 1] = count;
        return count++;
    }

    /** Returns the handle of the first of some vertices, which are not copied. The others follow it. */
    @SuppressWarnings("ReferenceEquality") // The same array has the same handles.
    int share(Vertex[] shared) {
        if (shared != lastShared) {
            if (count == 0) {
                // The array is full, so adding a vertex copies it and never writes to it.
                vertices = shared;
            } else {
                reserve(shared.length);
                System.arraycopy(shared, 0, vertices, count, shared.length);
            }
            lastShared = shared;
            firstShared = count;
            count += shared.length;
        }
        return firstShared;
    }

    Vertex get(int handle) {
        return vertices[handle];
    }

    void clear() {
        if (lastShared != null) {
            vertices = new Vertex[0];
            lastShared = null;
        }
        count = 0;
        usedCopies = 0;
    }

    private void reserve(int more) {
        if (count + more > vertices.length) {
            vertices = Arrays.copyOf(vertices, 2 * count + more);
        }
    }
}
