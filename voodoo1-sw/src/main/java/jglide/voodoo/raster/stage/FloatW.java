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
import jglide.voodoo.raster.data.Extent;
import jglide.voodoo.raster.data.Plane;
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
            return;
        }
        long[] ws = batch.longs;
        Perspective.iterate(batch.places, p.w, ws, start >> 1, end >> 1);
        for (int i = start; i < end; i++) {
            out[i] = encode(ws[i]);
        }
    }

    private static char encode(long w) {
        int zeros = Integer.numberOfLeadingZeros((int) w);
        if (w >>> 32 != 0 && (w & 0xFFFF_0000_0000L) != 0) {
            return 0;
        }
        int encoded = ((zeros + 2) << 12) - ((int) w << zeros >>> 19);
        return (char) (zeros < 15 ? encoded : Math.min(encoded, 0xFFFF));
    }

    @Override
    public Stage twin() {
        return new Twin(this);
    }

    /** Takes the segments whose 1/w is a positive int, and lets the conversion to float count the zeros. */
    private static final class Twin extends SegmentStage {
        /** Less a float's top 21 bits, gives the result. */
        private static final int BIAS = (127 + 32) << 12;

        private final FloatW plain;

        Twin(FloatW plain) {
            this.plain = plain;
        }

        @Override
        void run(Batch batch, Step step, Primitive p, int start, int end) {
            Extent extent = batch.extent.set(batch, p, start, end);
            if (p.w.isConstant() || extent.most(p.w) >= 0x1p31 - 1 || extent.least(p.w, p) < 1) {
                plain.run(batch, step, p, start, end);
            } else {
                encode(batch.places, p.w, batch.output(step, 0), start, end);
            }
        }

        private static void encode(int[] places, Plane plane, char[] out, int start, int end) {
            int origin = (int) plane.origin, dx = (int) plane.dx, rest = (int) plane.rest();
            IntVector bias = IntVector.broadcast(INTS, BIAS);
            for (int i = start, lanes = Lanes.unknown(SHORT_STEP); i < end; i += lanes) {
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
