package jglide.bridge.lfb;

import java.util.BitSet;
import jglide.api.Vertex;

/** The rows of the screen that calls may change. Either origin may apply, so each counts from the top and the bottom. */
final class ChangedRows {
    /** Programs add this to a coordinate to round it, and the chip ignores it. */
    private static final float SNAP_BIAS = 3 << 18;

    /** Beyond this, the chip's 12.4 coordinates wrap. */
    private static final float FARTHEST = 2040;

    /** How far a point, a line or a fringe reaches beyond its vertices. */
    private static final int REACH = 3;

    private final BitSet rows = new BitSet();
    private final int height;
    private float top = FARTHEST, bottom = -FARTHEST;
    private boolean all;

    ChangedRows(int height) {
        this.height = height;
    }

    void add(long first, long end) {
        int from = Math.clamp(first, 0, height), to = Math.clamp(end, from, height);
        rows.set(from, to);
        rows.set(height - to, height - from);
    }

    void addAll() {
        all = true;
    }

    /** Adds the rows between this corner and the others since {@link #clear}. */
    void addCorner(Vertex vertex) {
        float y = vertex.y > SNAP_BIAS / 2 ? vertex.y - SNAP_BIAS : vertex.y;
        if (Math.abs(y) < FARTHEST) {
            top = Math.min(top, y);
            bottom = Math.max(bottom, y);
        } else {
            all = true;
        }
    }

    /** Returns the rows, as a set that changes with this one. */
    BitSet rows() {
        if (all) {
            add(0, height);
        } else if (top <= bottom) {
            add((int) top - REACH, (int) bottom + REACH);
        }
        return rows;
    }

    void clear() {
        rows.clear();
        top = FARTHEST;
        bottom = -FARTHEST;
        all = false;
    }
}
