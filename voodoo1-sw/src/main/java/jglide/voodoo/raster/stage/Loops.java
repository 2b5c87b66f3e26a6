package jglide.voodoo.raster.stage;

/** Steers the JIT. */
final class Loops {
    private static final int[] ZERO = {0};

    private Loops() {}

    /**
     * Returns its argument, but the JIT cannot tell. A loop with an unknown step is not unrolled; unrolled, a long one runs
     * out of registers, and its start and end cost more than a small triangle's pixels.
     */
    static int unknown(int step) {
        return step + ZERO[0];
    }
}
