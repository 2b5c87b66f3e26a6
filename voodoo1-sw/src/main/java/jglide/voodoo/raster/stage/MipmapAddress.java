package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jglide.voodoo.raster.stage.Lanes.HIGH_HALF;
import static jglide.voodoo.raster.stage.Lanes.HOLD_A_CHUNK;
import static jglide.voodoo.raster.stage.Lanes.INTS;
import static jglide.voodoo.raster.stage.Lanes.SHORTS;
import static jglide.voodoo.raster.stage.Lanes.SHORT_STEP;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jglide.api.register.TextureMode;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Primitive;
import jglide.voodoo.raster.data.Step;
import jglide.voodoo.raster.data.TextureInput;

/**
 * From S, T and the LOD of a TMU (the setting), fills {@link Batch#evenTexels} and {@link Batch#oddTexels}, and outputs the
 * bilinear weights. The lowest LOD takes the magnification filter; a point sample has weights of zero.
 */
final class MipmapAddress extends SegmentStage {
    @Override
    public void run(Batch batch, Step step) {
        super.run(batch, step);
        Axis.locate(batch, step);
    }

    @Override
    void run(Batch batch, Step step, Primitive primitive, int start, int end) {
        TextureInput tmu = primitive.tmu(step.settings[0]);
        char[] ss = batch.input(step, 0), ts = batch.input(step, 1), lods = batch.input(step, 2);
        int least = TextureInput.lodMin(tmu.lod),
                minified = -TextureMode.MIN_BILINEAR.get(tmu.mode),
                differs = minified ^ -TextureMode.MAG_BILINEAR.get(tmu.mode);
        int reachS = Axis.reach(TextureMode.CLAMP_S, tmu.mode), reachT = Axis.reach(TextureMode.CLAMP_T, tmu.mode);
        // Neighbouring lanes mostly share their level and filter.
        for (int first = start, next; first < end; first = next) {
            int lod = lods[first], level = lod >> LevelOfDetail.LEVEL_SHIFT;
            int bilinear = (lod & LevelOfDetail.LOD_MASK) == least ? minified ^ differs : minified;
            int edgeS = TextureInput.lastColumn(tmu.lod) >> level << 4,
                    edgeT = TextureInput.lastRow(tmu.lod) >> level << 4;
            int half = bilinear & Axis.HALF_TEXEL,
                    kept = bilinear | ~15,
                    firstRow = TextureInput.firstRow(tmu.lod, level) << 4;
            int alike = differs == 0 ? ~LevelOfDetail.LOD_MASK : -1;
            for (next = first; next < end && ((lods[next] ^ lod) & alike) == 0; next++) {
                ss[next] = (char) (Axis.sample(ss[next] - half, edgeS, reachS) & kept);
                ts[next] = (char) ((Axis.sample(ts[next] - half, edgeT, reachT) & kept) + firstRow);
            }
        }
    }

    @Override
    public Stage twin() {
        return HOLD_A_CHUNK ? new Twin() : this;
    }

    private static final class Twin extends SegmentStage {
        @Override
        void run(Batch batch, Step step, Primitive primitive, int start, int end) {
            TextureInput tmu = primitive.tmu(step.settings[0]);
            char[] ss = batch.input(step, 0),
                    ts = batch.input(step, 1),
                    lods = batch.input(step, 2),
                    weights = batch.output(step, 0);
            int[] evenTexels = batch.evenTexels, oddTexels = batch.oddTexels;
            int stride = TextureInput.stride(tmu.lod), base = tmu.base, first = TextureInput.firstLevel(tmu.lod);
            int reachS = Axis.reach(TextureMode.CLAMP_S, tmu.mode), reachT = Axis.reach(TextureMode.CLAMP_T, tmu.mode);
            boolean clamps = (reachS & reachT) == 0;
            int lastTexels = TextureInput.lastRow(tmu.lod) << 16 | TextureInput.lastColumn(tmu.lod);
            // The terms of half a level's first row that do not depend on the level.
            short above = (short) ((TextureInput.lastRow(tmu.lod) >> first) - first);
            short lowest = (short) TextureInput.lodMin(tmu.lod),
                    magnified = (short) (15 * TextureMode.MAG_BILINEAR.get(tmu.mode));
            ShortVector minified = ShortVector.broadcast(SHORTS, (short) (15 * TextureMode.MIN_BILINEAR.get(tmu.mode)));
            for (int i = start, lanes = Loops.unknown(SHORT_STEP); i < end; i += lanes) {
                ShortVector lod = ShortVector.fromCharArray(SHORTS, lods, i),
                        level = lod.lanewise(LSHR, LevelOfDetail.LEVEL_SHIFT);
                ShortVector
                        fraction =
                                minified.blend(
                                        magnified,
                                        lod.and((short) LevelOfDetail.LOD_MASK).eq(lowest)),
                        half = fraction.and((short) Axis.HALF_TEXEL);
                // Few processors shift each short by a count of its own.
                IntVector even = IntVector.broadcast(INTS, lastTexels)
                        .lanewise(LSHR, level.min((short) 8).reinterpretAsInts().and(0xFFFF));
                IntVector odd = IntVector.broadcast(INTS, lastTexels)
                        .lanewise(LSHR, level.min((short) 8).reinterpretAsInts().lanewise(LSHR, 16));
                ShortVector lastColumn =
                        even.and(0xFF).or(odd.and(0xFF).lanewise(LSHL, 16)).reinterpretAsShorts();
                ShortVector lastRow =
                        even.lanewise(LSHR, 16).or(odd.and(HIGH_HALF)).reinterpretAsShorts();
                ShortVector s = ShortVector.fromCharArray(SHORTS, ss, i).sub(half),
                        t = ShortVector.fromCharArray(SHORTS, ts, i).sub(half);
                if (clamps) {
                    s = s.max((short) (reachS << 15))
                            .min(lastColumn.lanewise(LSHL, 4).or((short) reachS));
                    t = t.max((short) (reachT << 15))
                            .min(lastRow.lanewise(LSHL, 4).or((short) reachT));
                }
                s.and(fraction).or(t.and(fraction).lanewise(LSHL, 4)).intoCharArray(weights, i);
                ShortVector halfFirstRow = level.sub(lastRow).add(above);
                ShortVector column = s.lanewise(LSHR, 4).and(lastColumn),
                        row = t.lanewise(LSHR, 4).and(lastRow).add(halfFirstRow).add(halfFirstRow);
                IntVector rows = row.reinterpretAsInts(), columns = column.reinterpretAsInts();
                rows.and(0xFFFF).mul(stride).add(columns.and(0xFFFF)).add(base).intoArray(evenTexels, i >> 1);
                rows.lanewise(LSHR, 16)
                        .mul(stride)
                        .add(columns.lanewise(LSHR, 16))
                        .add(base)
                        .intoArray(oddTexels, i >> 1);
            }
        }
    }
}
