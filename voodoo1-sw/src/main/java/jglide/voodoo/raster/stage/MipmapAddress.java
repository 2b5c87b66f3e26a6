package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.I2S;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jglide.voodoo.raster.data.Batch.LANES;
import static jglide.voodoo.raster.stage.Lanes.CHUNK_SHORTS;
import static jglide.voodoo.raster.stage.Lanes.INTS;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Primitive;
import jglide.voodoo.raster.data.Step;
import jglide.voodoo.raster.data.TextureInput;
import jglide.voodoo.register.TextureMode;

/**
 * From the coordinates and LODs of a TMU (the setting), fills {@link Batch#texelIndices} and outputs the bilinear
 * weights. The lowest LOD takes the magnification filter; a point sample has weights of zero.
 */
final class MipmapAddress extends SegmentStage {
    @Override
    void run(Batch batch, Step step, Primitive primitive, int start, int end) {
        TextureInput tmu = primitive.tmu(step.settings[0]);
        int[] coordinates = batch.coordinates, lods = batch.lods, indices = batch.texelIndices;
        char[] weights = batch.output(step, 0);
        int stride = TextureInput.stride(tmu.lod),
                least = TextureInput.lodMin(tmu.lod),
                reaches = Axis.reaches(tmu.mode);
        int minified = -TextureMode.MIN_BILINEAR.get(tmu.mode), magnified = -TextureMode.MAG_BILINEAR.get(tmu.mode);
        int level = -1, edges = 0, base = 0;
        for (int i = start * LANES; i < end * LANES; i++) {
            if (lods[i] >> LevelOfDetail.LEVEL_SHIFT != level) {
                level = lods[i] >> LevelOfDetail.LEVEL_SHIFT;
                edges = Axis.edges(tmu.lod, level);
                base = tmu.base + TextureInput.firstRow(tmu.lod, level) * stride;
            }
            int bilinear = (lods[i] & LevelOfDetail.LOD_MASK) == least ? magnified : minified,
                    half = bilinear & Axis.HALF_TEXEL;
            int s = Axis.sample(coordinates[i], half, edges, reaches),
                    t = Axis.sample(coordinates[i] >> 16, half, edges >> 16, reaches >> 16);
            indices[i] = base + (t >> 4) * stride + (s >> 4);
            weights[i] = (char) (Axis.weights(s, t) & bilinear);
        }
    }

    @Override
    public Stage twin() {
        return Lanes.HOLD_A_CHUNK ? new Twin() : this;
    }

    /** Works on S and T side by side, in 16-bit lanes. */
    private static final class Twin extends SegmentStage {
        @Override
        void run(Batch batch, Step step, Primitive primitive, int start, int end) {
            TextureInput tmu = primitive.tmu(step.settings[0]);
            int[] coordinates = batch.coordinates, lods = batch.lods, indices = batch.texelIndices;
            char[] weights = batch.output(step, 0);
            int stride = TextureInput.stride(tmu.lod),
                    lowest = TextureInput.lodMin(tmu.lod),
                    reaches = Axis.reaches(tmu.mode);
            int magnified = -TextureMode.MAG_BILINEAR.get(tmu.mode);
            // The terms of a level's first row that do not depend on the level.
            int first = TextureInput.firstLevel(tmu.lod),
                    base = tmu.base + 2 * ((TextureInput.lastRow(tmu.lod) >> first) - first) * stride;
            IntVector minified = IntVector.broadcast(INTS, -TextureMode.MIN_BILINEAR.get(tmu.mode));
            IntVector lastTexels = IntVector.broadcast(INTS, Axis.edges(tmu.lod, 0) >> 4);
            ShortVector least =
                    IntVector.broadcast(INTS, reaches << 1 & 0x8000_8000).reinterpretAsShorts();
            for (int i = start * LANES, lanes = Lanes.unknown(LANES); i < end * LANES; i += lanes) {
                IntVector lod = IntVector.fromArray(INTS, lods, i),
                        level = lod.lanewise(LSHR, LevelOfDetail.LEVEL_SHIFT);
                IntVector bilinear = minified.blend(
                        magnified, lod.and(LevelOfDetail.LOD_MASK).eq(lowest));
                IntVector last = lastTexels.lanewise(LSHR, level.min(8)).and(255 * Axis.BOTH);
                IntVector both = IntVector.fromArray(INTS, coordinates, i)
                        .reinterpretAsShorts()
                        .sub(bilinear.and(Axis.HALF_TEXEL * Axis.BOTH).reinterpretAsShorts())
                        .max(least)
                        .min(last.lanewise(LSHL, 4).or(reaches).reinterpretAsShorts())
                        .reinterpretAsInts();
                IntVector texel = both.lanewise(LSHR, 4).and(last);
                IntVector row = texel.and(-1 << 16)
                        .sub(last.add(last).and(-1 << 16))
                        .lanewise(ASHR, 16)
                        .add(level)
                        .add(level);
                row.mul(stride).add(texel.and(0xFFFF)).add(base).intoArray(indices, i);
                IntVector fractions = both.and(15 * Axis.BOTH).and(bilinear);
                ((ShortVector) fractions.or(fractions.lanewise(LSHR, 12)).convertShape(I2S, CHUNK_SHORTS, 0))
                        .intoCharArray(weights, i);
            }
        }
    }
}
