package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.AND_NOT;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.I2F;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jglide.voodoo.raster.stage.Lanes.INTS;
import static jglide.voodoo.raster.stage.Lanes.SHORT_STEP;

import java.util.Arrays;
import jdk.incubator.vector.IntVector;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Plane;
import jglide.voodoo.raster.data.Position;
import jglide.voodoo.raster.data.Primitive;
import jglide.voodoo.raster.data.Step;

/**
 * Outputs the 16-bit float of W that the W buffer and the fog table use: four bits that count the leading zeros of
 * 1/w's fraction, then twelve inverted bits, plus one. It is 0 where 1/w has an integer part.
 */
final class FloatW extends SegmentStage {
    @Override
    void run(Batch batch, Step step, Primitive p, int start, int end) {
        char[] out = batch.output(step, 0);
        if (p.w.isConstant()) {
            Arrays.fill(out, start, end, encode(p.w.origin));
        } else if (fitsAnInt(batch, p, start, end)) {
            encodePositiveInts(batch.places, p.w, out, start, end);
        } else {
            encodeEach(batch, p.w, out, start, end);
        }
    }

    private static boolean fitsAnInt(Batch batch, Primitive p, int start, int end) {
        return batch.extent.set(batch, p, start, end).staysBelow(0x1p31, p.w, p);
    }

    private static void encodeEach(Batch batch, Plane plane, char[] out, int start, int end) {
        for (int i = start; i < end; i++) {
            out[i] = encode(plane.at(batch.position(i)));
        }
    }

    private static void encodePositiveInts(int[] places, Plane plane, char[] out, int start, int end) {
        int origin = (int) plane.origin, dx = (int) plane.dx, rest = (int) plane.rest();
        for (int pair = start >> 1; pair < end >> 1; pair++) {
            int w = origin + places[pair] * dx + Position.y(places[pair]) * rest;
            out[2 * pair] = encodeFraction(w);
            out[2 * pair + 1] = encodeFraction(w + dx);
        }
    }

    private static char encode(long w) {
        return (w & 0xFFFF_0000_0000L) == 0 ? encodeFraction((int) w) : 0;
    }

    private static char encodeFraction(int fraction) {
        int zeros = Integer.numberOfLeadingZeros(fraction);
        return (char) Math.min(((zeros + 2) << 12) - (fraction << zeros >>> 19), 0xFFFF);
    }

    @Override
    public Stage twin() {
        return new Twin(this);
    }

    /** Lets the conversion to float count the zeros. */
    private static final class Twin extends SegmentStage {
        /** Less a float's top 21 bits, gives the result. */
        private static final int BIAS = (127 + 32) << 12;

        private final FloatW plain;

        Twin(FloatW plain) {
            this.plain = plain;
        }

        @Override
        void run(Batch batch, Step step, Primitive p, int start, int end) {
            if (p.w.isConstant() || !fitsAnInt(batch, p, start, end)) {
                plain.run(batch, step, p, start, end);
                return;
            }
            int[] places = batch.places;
            char[] out = batch.output(step, 0);
            int origin = (int) p.w.origin, dx = (int) p.w.dx, rest = (int) p.w.rest();
            IntVector bias = IntVector.broadcast(INTS, BIAS);
            for (int i = start, lanes = Loops.unknown(SHORT_STEP); i < end; i += lanes) {
                IntVector place = IntVector.fromArray(INTS, places, i >> 1);
                IntVector
                        even =
                                place.mul(dx)
                                        .add(place.lanewise(ASHR, 16).mul(rest))
                                        .add(origin),
                        odd = even.add(dx);
                // Clearing the bit 24 places below the leading one makes the conversion round down.
                even = even.lanewise(AND_NOT, even.lanewise(LSHR, 24))
                        .convert(I2F, 0)
                        .reinterpretAsInts();
                odd = odd.lanewise(AND_NOT, odd.lanewise(LSHR, 24))
                        .convert(I2F, 0)
                        .reinterpretAsInts();
                even = bias.sub(even.lanewise(LSHR, 11)).min(0xFFFF);
                odd = bias.sub(odd.lanewise(LSHR, 11)).min(0xFFFF);
                even.and(0xFFFF)
                        .or(odd.lanewise(LSHL, 16))
                        .reinterpretAsShorts()
                        .intoCharArray(out, i);
            }
        }
    }
}
