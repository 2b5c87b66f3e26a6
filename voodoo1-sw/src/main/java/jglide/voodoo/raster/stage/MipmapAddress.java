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
        int register = tmu.lod, least = TextureInput.lodMin(register), reaches = Axis.reaches(tmu.mode);
        int minified = -TextureMode.MIN_BILINEAR.get(tmu.mode),
                differs = minified ^ -TextureMode.MAG_BILINEAR.get(tmu.mode);
        int lastColumn = TextureInput.lastColumn(register), lastRow = TextureInput.lastRow(register);
        int reachS = reaches & 0xFFFF, reachT = reaches >> 16, first = start * LANES, last = end * LANES;
        for (int i = first; i < last; i++) {
            // For now, all ones where the lane is filtered.
            indices[i] = minified ^ (differs & (((lods[i] & LevelOfDetail.LOD_MASK) ^ least) - 1) >> 31);
            lods[i] >>= LevelOfDetail.LEVEL_SHIFT;
        }
        for (int i = first; i < last; i++) {
            int s = Axis.sample(
                    (coordinates[i] << 16 >> 16) - (indices[i] & Axis.HALF_TEXEL), lastColumn >> lods[i] << 4, reachS);
            coordinates[i] = (coordinates[i] & -1 << 16) | (s & (indices[i] | ~15));
        }
        for (int i = first; i < last; i++) {
            int t = Axis.sample(
                    (coordinates[i] >> 16) - (indices[i] & Axis.HALF_TEXEL), lastRow >> lods[i] << 4, reachT);
            coordinates[i] = (coordinates[i] & 0xFFFF) | (t & (indices[i] | ~15)) << 16;
        }
        for (int i = first, firstLevel = TextureInput.firstLevel(register); i < last; i++) {
            coordinates[i] += TextureInput.firstRow(lastRow, firstLevel, lods[i]) << 20;
        }
        Axis.locate(coordinates, tmu.base, TextureInput.stride(register), indices, batch.output(step, 0), first, last);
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
