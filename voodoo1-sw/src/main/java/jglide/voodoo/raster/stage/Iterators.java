package jglide.voodoo.raster.stage;

import java.util.Arrays;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Pairs;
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

    /** Fills a batch's lanes from the plane at a slot of {@link Primitive#planes}. Below their top {@code bits} is noise. */
    static void iterate(Batch batch, int slot, int bits, char[] out) {
        if (isFlat(batch, slot, slot)) {
            for (int segment = 0; segment < batch.segments; segment++) {
                Arrays.fill(
                        out,
                        batch.start(segment),
                        batch.end(segment),
                        toLane(batch.primitive(segment).planes[slot], bits));
            }
            return;
        }
        int[] places = batch.places, pairs = batch.pairs;
        for (int note = 0, count = ramp(batch, slot); note < count; note++) {
            int segment = batch.notes[note];
            int[] planes = batch.primitive(segment).planes;
            int origin = planes[slot], dx = planes[slot + 1], dy = planes[slot + 2];
            for (int i = batch.start(segment) >> 1, end = batch.end(segment) >> 1; i < end; i++) {
                int even = Position.at(places[i], origin, dx, dy);
                pairs[i] = Pairs.of(toLane(even, bits), toLane(even + dx, bits));
            }
        }
        batch.storePairs(out);
    }

    /** Returns whether the channels from one slot to another are constant in each primitive, as in sprites. */
    static boolean isFlat(Batch batch, int firstSlot, int lastSlot) {
        int steps = 0;
        for (int segment = 0; segment < batch.segments && steps == 0; segment++) {
            int[] planes = batch.primitive(segment).planes;
            for (int slot = firstSlot; slot <= lastSlot; slot += 3) {
                steps |= planes[slot + 1] | planes[slot + 2];
            }
        }
        return steps == 0;
    }

    /** Takes the values to be in their range. Lists the segments where they are not in {@link Batch#notes}, and counts them. */
    private static int ramp(Batch batch, int slot) {
        int[] places = batch.places, pairs = batch.pairs;
        int count = 0;
        for (int segment = 0, i = 0; segment < batch.segments; segment++) {
            int[] planes = batch.primitive(segment).planes;
            int dy = planes[slot + 2],
                    origin = planes[slot],
                    dx = planes[slot + 1],
                    rest = Position.rest(dx, dy),
                    seen = 0;
            for (int end = batch.end(segment) >> 1; i < end; i++) {
                int even = origin + places[i] * dx + Position.y(places[i]) * rest, odd = even + dx;
                pairs[i] = Pairs.of(even >> 12, odd >> 12);
                seen |= even | odd;
            }
            batch.notes[count] = segment;
            count += -(seen >>> 28) >>> 31;
        }
        return count;
    }
}
