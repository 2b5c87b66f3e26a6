package jglide.voodoo.raster.stage;

import java.util.Arrays;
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
    private static char toLane(int value, int bits) {
        return (char) (narrow(value >> (28 - bits), bits + 4, bits) << (16 - bits));
    }

    /** Fills a batch's lanes from the plane at a slot of {@link Primitive#planes}. Below their top {@code bits} is noise. */
    static void iterate(Batch batch, int slot, int bits, char[] out) {
        for (int segment = 0, start = 0; segment < batch.segments; segment++) {
            int[] planes = batch.primitive(segment).planes;
            int origin = planes[slot], dx = planes[slot + 1], dy = planes[slot + 2], end = batch.end(segment);
            if ((dx | dy) == 0) {
                Arrays.fill(out, start, end, toLane(origin, bits));
            } else if (ramp(batch.places, origin, dx, dy, out, start >> 1, end >> 1) >>> 28 != 0) {
                for (int i = start; i < end; i++) {
                    out[i] = toLane(Position.at(batch.position(i), origin, dx, dy), bits);
                }
            }
            start = end;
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
