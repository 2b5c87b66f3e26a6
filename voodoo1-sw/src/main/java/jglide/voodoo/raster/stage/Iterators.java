package jglide.voodoo.raster.stage;

import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Position;
import jglide.voodoo.raster.data.Primitive;

/** How the chip narrows an iterator that has left its range. */
public final class Iterators {
    private Iterators() {}

    /**
     * Keeps the low {@code bits} of an iterator's integer part, which has {@code width} bits. One step past either end
     * is taken for that end; anything further wraps.
     */
    public static int narrow(int integer, int width, int bits) {
        int all = (1 << width) - 1;
        int value = integer & all;
        int justBelow = ((value ^ all) - 1) >> 31;
        int justAbove = ((value ^ (1 << bits)) - 1) >> 31;
        return (value - justBelow + justAbove) & ((1 << bits) - 1);
    }

    /** Narrows one of a primitive's planes to the top {@code bits} of a lane. */
    static char toLane(int value, int bits) {
        return (char) (narrow(value >> (28 - bits), bits + 4, bits) << (16 - bits));
    }

    /** Fills some lanes from the plane at a slot of {@link Primitive#planes}. Below their top {@code bits} is noise. */
    static void iterate(Batch batch, int[] planes, int slot, int bits, char[] out, int start, int end) {
        if (ramp(batch.places, planes[slot], planes[slot + 1], planes[slot + 2], out, start >> 1, end >> 1) >>> 28
                != 0) {
            for (int i = start; i < end; i++) {
                out[i] = toLane(Position.at(batch.position(i), planes[slot], planes[slot + 1], planes[slot + 2]), bits);
            }
        }
    }

    /** Takes the values to be in their range, and returns all their bits. */
    private static int ramp(int[] places, int origin, int dx, int dy, char[] out, int firstPair, int endPair) {
        int rest = Position.rest(dx, dy), seen = 0;
        for (int pair = firstPair; pair < endPair; pair++) {
            int even = origin + places[pair] * dx + Position.y(places[pair]) * rest, odd = even + dx;
            out[2 * pair + 1] = (char) (odd >> 12);
            out[2 * pair] = (char) (even >> 12);
            seen |= even | odd;
        }
        return seen;
    }
}
