package jglide.bridge.lfb;

import java.util.BitSet;
import jglide.api.Vertex;

/** The rows of the screen that may have changed since the mappings were filled. */
final class StaleRows {
    /** Takes rows from the first up to the end. */
    interface Band {
        void accept(int first, int end);
    }

    /** Programs add this to a coordinate to round it, and the chip ignores it. */
    private static final float SNAP_BIAS = 3 << 18;

    /** Beyond this, the chip's 12.4 coordinates wrap. */
    private static final float FARTHEST = 2040;

    /** How far a point, a line or a fringe reaches beyond its vertices. */
    private static final int REACH = 3;

    private final BitSet rows = new BitSet();
    private final int height;
    private float top = FARTHEST, bottom = -FARTHEST;

    StaleRows(int height) {
        this.height = height;
    }

    void add(int row) {
        rows.set(row);
    }

    void addAll() {
        rows.set(0, height);
    }

    void addCorner(Vertex vertex) {
        float y = vertex.y > SNAP_BIAS / 2 ? vertex.y - SNAP_BIAS : vertex.y;
        if (Math.abs(y) < FARTHEST) {
            top = Math.min(top, y);
            bottom = Math.max(bottom, y);
        } else {
            addAll();
        }
    }

    /** Hands over the rows and forgets them. Those between the corners count from the top and from the bottom. */
    void drain(Band band) {
        if (top <= bottom) {
            int first = Math.clamp((int) top - REACH, 0, height), end = Math.clamp((int) bottom + REACH, 0, height);
            rows.set(first, end);
            rows.set(height - end, height - first);
        }
        for (int first, end = 0; (first = rows.nextSetBit(end)) >= 0; ) {
            end = rows.nextClearBit(first);
            band.accept(first, end);
        }
        rows.clear();
        top = FARTHEST;
        bottom = -FARTHEST;
    }
}
