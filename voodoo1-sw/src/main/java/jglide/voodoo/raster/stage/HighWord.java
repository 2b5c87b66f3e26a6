package jglide.voodoo.raster.stage;

import jglide.voodoo.raster.data.Plane;

/**
 * How the twins iterate a 64-bit plane in 32-bit lanes. One iterator gives the low word exactly. A second, of the plane
 * shifted right, lacks only the carries from its dropped bits, which the limits of x and y keep within {@link #SLACK};
 * subtracting the bits that both hold leaves the high word, with that error below it.
 */
final class HighWord {
    static final int COARSE_SHIFT = 19;
    static final int SLACK = 1 << 12;

    /** Shifts the difference down to the high word, of which it has 19 bits. */
    static final int RESULT_SHIFT = 32 - COARSE_SHIFT;

    private HighWord() {}

    static int coarse(long value) {
        return (int) (value >> COARSE_SHIFT);
    }

    /** Returns whether those 19 bits and their sign are the whole high word, anywhere on the screen. */
    static boolean isWhole(Plane plane) {
        return (Math.abs(plane.origin) >>> 49 | Math.abs(plane.dx) >>> 38 | Math.abs(plane.dy) >>> 37) == 0;
    }
}
