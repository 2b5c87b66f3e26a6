package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jglide.voodoo.raster.stage.Lanes.INTS;
import static jglide.voodoo.raster.stage.Lanes.LONGS;
import static jglide.voodoo.raster.stage.Lanes.STEP;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorShuffle;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Primitive;
import jglide.voodoo.raster.data.Step;
import jglide.voodoo.raster.data.TextureInput;

/**
 * From indices and weights, outputs the ARGB between four texels of the TMU that the setting names: along both rows,
 * then between them, in sixteenths and rounding down each time.
 */
final class BilinearSample implements SegmentStage {
    private static final long ALTERNATE_BYTES = 0x00FF_00FF_00FF_00FFL;

    @Override
    public void run(Batch batch, Step step, Primitive primitive, int start, int end) {
        int[] indices = batch.input(step, 0), weights = batch.input(step, 1), out = batch.output(step, 0);
        long[] texels = batch.texels;
        int stride = TextureInput.stride(primitive.tmu(step.settings[0]).lod);
        for (int i = start; i < end; i++) {
            out[i] = filter(texels[indices[i]], texels[indices[i] + stride], weights[i] & 15, weights[i] >> 16);
        }
    }

    /** Filters two pairs of texels, each with its left one in the low half. */
    static int filter(long upper, long lower, int right, int down) {
        long across = (long) (16 - right) << 32 | right;
        long above = mixPair(upper, across), below = mixPair(lower, across);
        long mixed = (above * (16 - down) + below * down) >>> 4 & ALTERNATE_BYTES;
        return (int) (mixed | mixed >>> 24);
    }

    /** Returns blue, red, green and alpha in 16 bits each. A product's high half is the weighted sum of both texels. */
    private static long mixPair(long pair, long weights) {
        long redBlue = (pair & ALTERNATE_BYTES) * weights, alphaGreen = (pair >>> 8 & ALTERNATE_BYTES) * weights;
        return (redBlue >>> 36 | alphaGreen >>> 36 << 32) & ALTERNATE_BYTES;
    }

    @Override
    public Stage twin() {
        return new Twin();
    }

    /** Loads texels one by one, which beats a gather, and filters them in 16-bit lanes. */
    private static final class Twin implements Stage {
        /** The order of the fragments once two vectors of pairs are interleaved, and the way back. */
        private static final VectorShuffle<Integer> INTERLEAVE =
                VectorShuffle.fromOp(INTS, lane -> lane / 2 + lane % 2 * STEP / 2);

        private static final VectorShuffle<Integer> RESTORE =
                VectorShuffle.fromOp(INTS, lane -> lane * 2 % STEP + lane * 2 / STEP);

        @Override
        public void run(Batch batch, Step step) {
            int start = 0;
            for (int segment = 0; segment < batch.segments; segment++) {
                int end = batch.segmentEnds[segment];
                load(
                        batch,
                        batch.input(step, 0),
                        TextureInput.stride(batch.primitive(segment).tmu(step.settings[0]).lod),
                        start,
                        end);
                start = end;
            }
            filter(batch.upperTexels, batch.lowerTexels, batch.input(step, 1), batch.output(step, 0), batch.fragments);
        }

        private static void load(Batch batch, int[] indices, int stride, int start, int end) {
            long[] texels = batch.texels, upper = batch.upperTexels, lower = batch.lowerTexels;
            for (int i = start; i < end; i++) {
                int index = indices[i];
                upper[i] = texels[index];
                lower[i] = texels[index + stride];
            }
        }

        private static void filter(long[] upper, long[] lower, int[] allWeights, int[] out, int end) {
            for (int i = 0; i < end; i += STEP) {
                IntVector weights = IntVector.fromArray(INTS, allWeights, i).rearrange(INTERLEAVE);
                ShortVector right = weights.and(15).mul(0x10001).reinterpretAsShorts();
                ShortVector down = weights.lanewise(LSHR, 16).mul(0x10001).reinterpretAsShorts();
                LongVector upper0 = LongVector.fromArray(LONGS, upper, i),
                        upper1 = LongVector.fromArray(LONGS, upper, i + STEP / 2);
                LongVector lower0 = LongVector.fromArray(LONGS, lower, i),
                        lower1 = LongVector.fromArray(LONGS, lower, i + STEP / 2);
                ShortVector a =
                        upper0.and(0xFFFF_FFFFL).or(upper1.lanewise(LSHL, 32)).reinterpretAsShorts();
                ShortVector b =
                        upper0.lanewise(LSHR, 32).or(upper1.and(-1L << 32)).reinterpretAsShorts();
                ShortVector c =
                        lower0.and(0xFFFF_FFFFL).or(lower1.lanewise(LSHL, 32)).reinterpretAsShorts();
                ShortVector d =
                        lower0.lanewise(LSHR, 32).or(lower1.and(-1L << 32)).reinterpretAsShorts();

                ShortVector above = a.and((short) 255), below = c.and((short) 255);
                above = b.and((short) 255)
                        .sub(above)
                        .mul(right)
                        .lanewise(ASHR, 4)
                        .add(above);
                below = d.and((short) 255)
                        .sub(below)
                        .mul(right)
                        .lanewise(ASHR, 4)
                        .add(below);
                ShortVector redBlue =
                        below.sub(above).mul(down).lanewise(ASHR, 4).add(above);

                above = a.lanewise(LSHR, 8);
                below = c.lanewise(LSHR, 8);
                above = b.lanewise(LSHR, 8)
                        .sub(above)
                        .mul(right)
                        .lanewise(ASHR, 4)
                        .add(above);
                below = d.lanewise(LSHR, 8)
                        .sub(below)
                        .mul(right)
                        .lanewise(ASHR, 4)
                        .add(below);
                ShortVector alphaGreen =
                        below.sub(above).mul(down).lanewise(ASHR, 4).add(above);

                alphaGreen
                        .lanewise(LSHL, 8)
                        .or(redBlue)
                        .reinterpretAsInts()
                        .rearrange(RESTORE)
                        .intoArray(out, i);
            }
        }
    }
}
