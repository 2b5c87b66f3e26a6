package jglide.voodoo.raster;

import jglide.voodoo.raster.data.Primitive;

/** The two uses of the stipple register, each as a pattern in which bit x modulo 32 says whether column x is drawn. */
final class Stipple {
    private Stipple() {}

    /** Treats the register as four rows of eight pixels, the leftmost in a byte's top bit. */
    static int pattern(int register, int y) {
        return (Integer.reverse(register >> 8 * (y & 3)) >>> 24) * 0x01010101;
    }

    /** Rotates the register left at each pixel, which is drawn if the top bit is then set. */
    static int rotated(int register, int pixelsBefore, int firstX) {
        return Integer.rotateLeft(Integer.reverse(Integer.rotateLeft(register, pixelsBefore + 1)), firstX);
    }

    /** Returns how many of a primitive's pixels, after clipping, come before a row. */
    static int pixelsAbove(Primitive p, int endY, Edges edges) {
        int pixels = 0;
        for (int y = p.startY; y < endY; y++) {
            int row = p.rowBase + y * p.rowStep;
            if (row >= p.startRow && row < p.endRow) {
                boolean triangle = p.kind == Primitive.Kind.TRIANGLE;
                if (triangle) {
                    edges.walk(p, y, y + 1);
                }
                int start = triangle ? edges.starts[0] : p.ax, end = triangle ? edges.ends[0] : p.bx;
                pixels += Math.max(0, Math.min(end, p.right) - Math.max(start, p.left));
            }
        }
        return pixels;
    }
}
