package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jglide.voodoo.raster.stage.Lanes.INTS;
import static jglide.voodoo.raster.stage.Lanes.STEP;

import jdk.incubator.vector.IntVector;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Primitive;
import jglide.voodoo.raster.data.Step;
import jglide.voodoo.raster.data.TextureInput;
import jglide.voodoo.register.TextureMode;

/** From S and T, outputs the index of the decoded texel and the bilinear weights, where the TMU has one level and filter. */
final class FixedAddress implements SegmentStage {
    @Override
    public void run(Batch batch, Step step, Primitive primitive, int start, int end) {
        TextureInput tmu = primitive.tmu(step.settings[0]);
        int[] ss = batch.input(step, 0), ts = batch.input(step, 1);
        int[] indices = batch.output(step, 0), weights = batch.output(step, 1);
        int level = TextureInput.firstLevel(tmu.lod),
                half = half(tmu),
                base = tmu.base,
                stride = TextureInput.stride(tmu.lod);
        int lastS = TextureInput.lastColumn(tmu.lod) >> level, lastT = TextureInput.lastRow(tmu.lod) >> level;
        int reachS = Axis.reach(TextureMode.CLAMP_S, tmu.mode), reachT = Axis.reach(TextureMode.CLAMP_T, tmu.mode);
        for (int i = start; i < end; i++) {
            int s = Axis.sample(ss[i], level, half, lastS, reachS), t = Axis.sample(ts[i], level, half, lastT, reachT);
            indices[i] = base + (t >> 4) * stride + (s >> 4);
            weights[i] = Axis.weights(s, t);
        }
    }

    private static int half(TextureInput tmu) {
        return TextureInput.isBilinearAtFixedLod(tmu.mode, tmu.lod) ? Axis.HALF_TEXEL : 0;
    }

    @Override
    public Stage twin() {
        return new Twin();
    }

    private static final class Twin implements SegmentStage {
        @Override
        public void run(Batch batch, Step step, Primitive primitive, int start, int end) {
            TextureInput tmu = primitive.tmu(step.settings[0]);
            int[] ss = batch.input(step, 0), ts = batch.input(step, 1);
            int[] indices = batch.output(step, 0), weights = batch.output(step, 1);
            int level = TextureInput.firstLevel(tmu.lod),
                    half = half(tmu),
                    base = tmu.base,
                    stride = TextureInput.stride(tmu.lod);
            int edgeS = TextureInput.lastColumn(tmu.lod) >> level << 4,
                    edgeT = TextureInput.lastRow(tmu.lod) >> level << 4;
            int reachS = Axis.reach(TextureMode.CLAMP_S, tmu.mode), reachT = Axis.reach(TextureMode.CLAMP_T, tmu.mode);
            int shift = Axis.TO_SIXTEENTHS + level;
            for (int i = start; i < end; i += STEP) {
                IntVector s = IntVector.fromArray(INTS, ss, i)
                        .lanewise(ASHR, shift)
                        .sub(half)
                        .max(-reachS)
                        .min(edgeS | reachS)
                        .and(edgeS | 15);
                IntVector t = IntVector.fromArray(INTS, ts, i)
                        .lanewise(ASHR, shift)
                        .sub(half)
                        .max(-reachT)
                        .min(edgeT | reachT)
                        .and(edgeT | 15);
                t.lanewise(LSHR, 4)
                        .mul(stride)
                        .add(s.lanewise(LSHR, 4))
                        .add(base)
                        .intoArray(indices, i);
                t.lanewise(LSHL, 16).or(s).and(0xF000F).intoArray(weights, i);
            }
        }
    }
}
