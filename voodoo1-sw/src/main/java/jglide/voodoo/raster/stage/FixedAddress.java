package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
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
 * From S and T of a TMU (the setting) with one level and one filter, fills {@link Batch#evenTexels} and {@link
 * Batch#oddTexels}, and outputs the bilinear weights.
 */
final class FixedAddress extends SegmentStage {
    @Override
    public void run(Batch batch, Step step) {
        super.run(batch, step);
        Axis.locate(batch, step);
    }

    @Override
    void run(Batch batch, Step step, Primitive primitive, int start, int end) {
        TextureInput tmu = primitive.tmu(step.settings[0]);
        char[] ss = batch.input(step, 0), ts = batch.input(step, 1);
        int level = TextureInput.firstLevel(tmu.lod);
        sample(
                ss,
                half(tmu),
                TextureInput.lastColumn(tmu.lod) >> level << 4,
                Axis.reach(TextureMode.CLAMP_S, tmu.mode),
                start,
                end);
        sample(
                ts,
                half(tmu),
                TextureInput.lastRow(tmu.lod) >> level << 4,
                Axis.reach(TextureMode.CLAMP_T, tmu.mode),
                start,
                end);
    }

    private static void sample(char[] plane, int half, int edge, int reach, int start, int end) {
        for (int i = start; i < end; i++) {
            plane[i] = (char) Axis.sample(plane[i] - half, edge, reach);
        }
    }

    private static int half(TextureInput tmu) {
        return TextureInput.isBilinearAtFixedLod(tmu.mode, tmu.lod) ? Axis.HALF_TEXEL : 0;
    }

    @Override
    public Stage twin() {
        return new Twin();
    }

    private static final class Twin extends SegmentStage {
        @Override
        void run(Batch batch, Step step, Primitive primitive, int start, int end) {
            TextureInput tmu = primitive.tmu(step.settings[0]);
            char[] ss = batch.input(step, 0), ts = batch.input(step, 1), weights = batch.output(step, 0);
            int[] evenTexels = batch.evenTexels, oddTexels = batch.oddTexels;
            int level = TextureInput.firstLevel(tmu.lod), stride = TextureInput.stride(tmu.lod), base = tmu.base;
            int reachS = Axis.reach(TextureMode.CLAMP_S, tmu.mode), reachT = Axis.reach(TextureMode.CLAMP_T, tmu.mode);
            short lastColumn = (short) (TextureInput.lastColumn(tmu.lod) >> level),
                    lastRow = (short) (TextureInput.lastRow(tmu.lod) >> level),
                    half = (short) half(tmu);
            boolean clamps = (reachS & reachT) == 0;
            for (int i = start, lanes = Loops.unknown(SHORT_STEP); i < end; i += lanes) {
                ShortVector s = ShortVector.fromCharArray(SHORTS, ss, i).sub(half),
                        t = ShortVector.fromCharArray(SHORTS, ts, i).sub(half);
                if (clamps) {
                    s = s.max((short) (reachS << 15)).min((short) (lastColumn << 4 | reachS));
                    t = t.max((short) (reachT << 15)).min((short) (lastRow << 4 | reachT));
                }
                s.and((short) 15).or(t.and((short) 15).lanewise(LSHL, 4)).intoCharArray(weights, i);
                ShortVector column = s.lanewise(LSHR, 4).and(lastColumn),
                        row = t.lanewise(LSHR, 4).and(lastRow);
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
