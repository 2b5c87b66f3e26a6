package jglide.voodoo.raster;

import java.util.concurrent.atomic.AtomicIntegerArray;

/**
 * The queued primitives, sorted into bands of rows. One thread at a time draws a band, in the order of submission, so
 * the pixels do not depend on which thread or how many.
 */
final class Bands {
    /** The most rows that a buffer of the card has. */
    static final int MAX_ROWS = 1024;

    /** Keeps the counters of two bands out of one cache line. */
    private static final int SPACING = 16;

    private static final int PUBLISHED = 0, DRAWN = 1, CLAIMED = 2;

    private final int rowShift;
    private final int count;
    private final int capacity;

    /** A ring of primitive numbers for each band. */
    private final char[] rings;

    /** How many entries each ring has had; only the submitting thread uses these. */
    private final int[] added;

    private final AtomicIntegerArray shared;
    private volatile int used;
    private int usedByAdder;

    /** Takes the rows in all, the base 2 logarithm of a band's height, and the size of the queue, a power of two. */
    Bands(int rows, int rowShift, int capacity) {
        this.rowShift = rowShift;
        this.count = rows >> rowShift;
        this.capacity = capacity;
        rings = new char[count * capacity];
        added = new int[count];
        shared = new AtomicIntegerArray(count * SPACING);
    }

    void add(int primitive, int startRow, int endRow) {
        int last = (endRow - 1) >> rowShift, band = startRow >> rowShift;
        do {
            rings[band * capacity + (added[band]++ & (capacity - 1))] = (char) primitive;
        } while (++band <= last);
        if (band > usedByAdder) {
            usedByAdder = band;
        }
    }

    /** Lets other threads see all that was added. */
    void publish() {
        for (int band = 0; band < usedByAdder; band++) {
            shared.setRelease(band * SPACING + PUBLISHED, added[band]);
        }
        used = usedByAdder;
    }

    /**
     * Draws what is published in each band that no other thread has claimed, going down the screen or up it, and
     * returns whether all bands were found or left complete.
     */
    boolean draw(Rasterizer rasterizer, Renderer renderer, boolean downwards) {
        boolean complete = true;
        int bands = used;
        for (int i = 0; i < bands; i++) {
            int band = downwards ? i : bands - 1 - i, slot = band * SPACING;
            if (shared.get(slot + DRAWN) == shared.get(slot + PUBLISHED)) {
                continue;
            }
            if (shared.get(slot + CLAIMED) != 0 || !shared.compareAndSet(slot + CLAIMED, 0, 1)) {
                complete = false;
                continue;
            }
            int end = shared.get(slot + PUBLISHED);
            try {
                renderer.beginBand(rasterizer, band << rowShift, (band + 1) << rowShift);
                draw(rasterizer, band, shared.get(slot + DRAWN), end);
            } catch (RuntimeException | Error e) {
                renderer.fail(e);
            }
            shared.set(slot + DRAWN, end);
            shared.set(slot + CLAIMED, 0);
        }
        return complete;
    }

    private void draw(Rasterizer rasterizer, int band, int start, int end) {
        for (int i = start; i != end; i++) {
            rasterizer.draw(rings[band * capacity + (i & (capacity - 1))]);
        }
        rasterizer.flush();
    }
}
