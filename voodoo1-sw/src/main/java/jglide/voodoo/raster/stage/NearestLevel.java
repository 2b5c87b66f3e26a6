package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.GT;
import static jglide.voodoo.raster.stage.Lanes.INTS;
import static jglide.voodoo.raster.stage.Lanes.STEP;

import jdk.incubator.vector.IntVector;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Primitive;
import jglide.voodoo.raster.data.Reciprocal;
import jglide.voodoo.raster.data.Step;
import jglide.voodoo.raster.data.TextureInput;

/**
 * Stands in for {@link LevelOfDetail} where the LOD's fraction is not used: its output selects the same level and the
 * same filter. The logarithm only rises with W, so each step of the level is a threshold of W and no table is read.
 */
final class NearestLevel implements SegmentStage {
    private static final int OCTAVE = 1 << Reciprocal.MANTISSA_BITS;

    /** By the fraction of a base LOD: the first mantissa whose logarithm exceeds it. */
    private static final int[] THRESHOLDS = new int[256];

    static {
        for (int fraction = 0; fraction < THRESHOLDS.length; fraction++) {
            int last = 0;
            for (int bit = OCTAVE / 2; bit > 0; bit /= 2) {
                last |= 256 - Reciprocal.logarithm(last | bit) <= fraction ? bit : 0;
            }
            THRESHOLDS[fraction] = last + 1;
        }
    }

    /** Returns the number which, less normalised W, has the integer part of the LOD as its exponent. */
    private static int offset(int baseLod) {
        return (1 + (baseLod >> 8)) * OCTAVE + THRESHOLDS[baseLod & 255] - 1;
    }

    @Override
    public void run(Batch batch, Step step, Primitive primitive, int start, int end) {
        TextureInput tmu = primitive.tmu(step.settings[0]);
        int[] w = batch.input(step, 0), out = batch.output(step, 0);
        int least = TextureInput.lodMin(tmu.lod), most = TextureInput.lodMax(tmu.lod);
        int base = LevelOfDetail.base(tmu), level = offset(base), minified = offset(base - least - 1);
        for (int i = start; i < end; i++) {
            int lod = (level - w[i]) >> (Reciprocal.MANTISSA_BITS - 8) | 255;
            out[i] = Math.min(Math.max(lod & ~((minified - w[i]) >> 31), least), most);
        }
    }

    @Override
    public Stage twin() {
        return new Twin();
    }

    private static final class Twin implements SegmentStage {
        @Override
        public void run(Batch batch, Step step, Primitive primitive, int start, int end) {
            TextureInput tmu = primitive.tmu(step.settings[0]);
            int[] ws = batch.input(step, 0), out = batch.output(step, 0);
            int least = TextureInput.lodMin(tmu.lod), most = TextureInput.lodMax(tmu.lod);
            int base = LevelOfDetail.base(tmu), minified = offset(base - least - 1);
            IntVector level = IntVector.broadcast(INTS, offset(base));
            for (int i = start; i < end; i += STEP) {
                IntVector w = IntVector.fromArray(INTS, ws, i);
                IntVector lod = level.sub(w)
                        .lanewise(ASHR, Reciprocal.MANTISSA_BITS - 8)
                        .or(255);
                lod.blend(0, w.compare(GT, minified)).max(least).min(most).intoArray(out, i);
            }
        }
    }
}
