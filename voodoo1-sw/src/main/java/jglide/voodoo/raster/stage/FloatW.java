package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.AND_NOT;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.I2F;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jglide.voodoo.raster.data.Position.X_MASK;
import static jglide.voodoo.raster.data.Position.Y_SHIFT;
import static jglide.voodoo.raster.stage.HighWord.COARSE_SHIFT;
import static jglide.voodoo.raster.stage.HighWord.RESULT_SHIFT;
import static jglide.voodoo.raster.stage.HighWord.SLACK;
import static jglide.voodoo.raster.stage.HighWord.coarse;
import static jglide.voodoo.raster.stage.Lanes.INTS;
import static jglide.voodoo.raster.stage.Lanes.STEP;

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
final class FloatW implements SegmentStage {
    @Override
    public void run(Batch batch, Step step, Primitive primitive, int start, int end) {
        int[] positions = batch.positions();
        int[] out = batch.output(step, 0);
        long origin = primitive.w.origin, dx = primitive.w.dx, dy = primitive.w.dy;
        for (int i = start; i < end; i++) {
            long w = origin + Position.x(positions[i]) * dx + Position.y(positions[i]) * dy;
            int zeros = Integer.numberOfLeadingZeros((int) w);
            int encoded = Math.min((zeros << 12 | ~((int) w << zeros) >>> 19 & 0xFFF) + 1, 0xFFFF);
            out[i] = (w & 0xFFFF_0000_0000L) == 0 ? encoded : 0;
        }
    }

    @Override
    public Stage twin() {
        return new Twin();
    }

    private static final class Twin implements SegmentStage {
        /** Less the top 21 bits of half the fraction as a float, gives the result. */
        private static final int BIAS = (127 + 31) << 12;

        @Override
        public void run(Batch batch, Step step, Primitive primitive, int start, int end) {
            int[] positions = batch.positions();
            int[] out = batch.output(step, 0);
            Plane w = primitive.w;
            int origin = (int) w.origin, dx = (int) w.dx, dy = (int) w.dy;
            int coarseOrigin = coarse(w.origin) + SLACK, coarseX = coarse(w.dx), coarseY = coarse(w.dy);
            for (int i = start; i < end; i += STEP) {
                IntVector position = IntVector.fromArray(INTS, positions, i);
                IntVector x = position.and(X_MASK), y = position.lanewise(ASHR, Y_SHIFT);
                IntVector low = x.mul(dx).add(y.mul(dy)).add(origin);
                IntVector high =
                        x.mul(coarseX).add(y.mul(coarseY)).add(coarseOrigin).sub(low.lanewise(LSHR, COARSE_SHIFT));
                // Clearing the bit 24 places below the leading one makes the conversion round down.
                IntVector half = low.lanewise(LSHR, 1).lanewise(AND_NOT, low.lanewise(LSHR, 25));
                IntVector bits = half.convert(I2F, 0).reinterpretAsInts();
                IntVector encoded = IntVector.broadcast(INTS, BIAS)
                        .sub(bits.lanewise(LSHR, 11))
                        .min(0xFFFF);
                IntVector.zero(INTS)
                        .blend(encoded, high.and(0xFFFF << RESULT_SHIFT).eq(0))
                        .intoArray(out, i);
            }
        }
    }
}
