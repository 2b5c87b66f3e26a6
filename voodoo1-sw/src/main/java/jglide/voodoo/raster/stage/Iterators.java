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
    static void ramp(Batch batch, int[] planes, int slot, int bits, char[] out, int start, int end) {
        int[] places = batch.places;
        int origin = planes[slot], dx = planes[slot + 1], rest = Position.rest(dx, planes[slot + 2]), seen = 0;
        for (int pair = start >> 1; pair < end >> 1; pair++) {
            int even = origin + places[pair] * dx + Position.y(places[pair]) * rest, odd = even + dx;
            out[2 * pair + 1] = (char) (odd >> 12);
            out[2 * pair] = (char) (even >> 12);
            seen |= even | odd;
        }
        for (int i = start; seen >>> 28 != 0 && i < end; i++) {
            out[i] = toLane(Position.at(batch.position(i), origin, dx, planes[slot + 2]), bits);
        }
    }
}
