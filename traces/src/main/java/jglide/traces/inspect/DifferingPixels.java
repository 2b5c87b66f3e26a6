package jglide.traces.inspect;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** The pixels in which two pictures of one size differ. */
public final class DifferingPixels {
    private final BitSet mask;
    private final int width;

    /** Takes over a set that has one bit for each pixel, row after row. */
    public DifferingPixels(BitSet mask, int width) {
        this.mask = mask;
        this.width = width;
    }

    /** Compares two buffers of 16-bit pixels outside some regions. */
    public static DifferingPixels of(short[] a, short[] b, int width, List<Region> ignored) {
        BitSet mask = new BitSet();
        for (int at = 0, same; (same = Arrays.mismatch(a, at, a.length, b, at, b.length)) >= 0; at += same + 1) {
            mask.set(at + same);
        }
        if (!mask.isEmpty()) {
            mask.andNot(Region.mask(ignored, width, a.length / width));
        }
        return new DifferingPixels(mask, width);
    }

    /** Returns whether no pixel differs. */
    public boolean isEmpty() {
        return mask.isEmpty();
    }

    /** Returns how many pixels differ. */
    public int count() {
        return mask.cardinality();
    }

    /** Returns whether a pixel of the picture differs. */
    public boolean contains(int x, int y) {
        return mask.get(y * width + x);
    }

    /**
     * Returns the first differing pixel in reading order.
     *
     * @throws IllegalArgumentException if there is none
     */
    public Region first() {
        int first = mask.nextSetBit(0);
        return new Region(first % width, Math.floorDiv(first, width), 1, 1);
    }

    /**
     * Returns the smallest region that holds every differing pixel.
     *
     * @throws IllegalArgumentException if there is none
     */
    public Region bounds() {
        int top = first().y(), bottom = (mask.length() - 1) / width, left = width, right = 0;
        for (int at = mask.nextSetBit(0); at >= 0; ) {
            int rowStart = at - at % width;
            left = Math.min(left, at - rowStart);
            right = Math.max(right, mask.previousSetBit(rowStart + width - 1) - rowStart);
            at = mask.nextSetBit(rowStart + width);
        }
        return new Region(left, top, right - left + 1, bottom - top + 1);
    }
}
