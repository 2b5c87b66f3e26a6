package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;
import static jglide.voodoo.raster.stage.Lanes.INTS;
import static jglide.voodoo.raster.stage.Lanes.STEP;

import jdk.incubator.vector.IntVector;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Primitive;
import jglide.voodoo.raster.data.Step;
import jglide.voodoo.raster.data.TextureInput;
import jglide.voodoo.register.TextureLod;
import jglide.voodoo.register.TextureMode;

/**
 * From S, T and the LOD, outputs the index of the decoded texel and the bilinear weights. The lowest LOD takes the
 * magnification filter; a point sample has weights of zero.
 */
final class MipmapAddress implements SegmentStage {
    @Override
    public void run(Batch batch, Step step, Primitive primitive, int start, int end) {
        TextureInput tmu = primitive.tmu(step.settings[0]);
        int[] ss = batch.input(step, 0), ts = batch.input(step, 1), lods = batch.input(step, 2);
        int[] indices = batch.output(step, 0), weights = batch.output(step, 1);
        int register = tmu.lod,
                base = tmu.base,
                stride = TextureInput.stride(register),
                least = TextureInput.lodMin(register);
        int firstLevel = TextureInput.firstLevel(register), doubleHeight = TextureInput.doubleHeight(register);
        int lastS = TextureInput.lastColumn(register), lastT = TextureInput.lastRow(register);
        int reachS = Axis.reach(TextureMode.CLAMP_S, tmu.mode), reachT = Axis.reach(TextureMode.CLAMP_T, tmu.mode);
        int minified = -TextureMode.MIN_BILINEAR.get(tmu.mode), magnified = -TextureMode.MAG_BILINEAR.get(tmu.mode);
        for (int i = start; i < end; i++) {
            int level = TextureInput.level(register, lods[i]);
            int bilinear = lods[i] == least ? magnified : minified;
            int s = Axis.sample(ss[i], level, bilinear & Axis.HALF_TEXEL, lastS >> level, reachS);
            int t = Axis.sample(ts[i], level, bilinear & Axis.HALF_TEXEL, lastT >> level, reachT);
            indices[i] =
                    base + (TextureInput.firstRow(doubleHeight, level - firstLevel) + (t >> 4)) * stride + (s >> 4);
            weights[i] = Axis.weights(s, t) & bilinear;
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
            int[] ss = batch.input(step, 0), ts = batch.input(step, 1), lods = batch.input(step, 2);
            int[] indices = batch.output(step, 0), weights = batch.output(step, 1);
            int register = tmu.lod, stride = TextureInput.stride(register), least = TextureInput.lodMin(register);
            int firstLevel = TextureInput.firstLevel(register), doubleHeight = TextureInput.doubleHeight(register);
            int odd = TextureLod.ODD.get(register), split = TextureLod.SPLIT.get(register);
            int reachS = Axis.reach(TextureMode.CLAMP_S, tmu.mode), reachT = Axis.reach(TextureMode.CLAMP_T, tmu.mode);
            int magnified = -TextureMode.MAG_BILINEAR.get(tmu.mode);
            // The terms of a level's first row that do not depend on the level.
            int base = tmu.base + (doubleHeight - 2 * firstLevel) * stride;
            IntVector heights = IntVector.broadcast(INTS, doubleHeight << firstLevel);
            IntVector minified = IntVector.broadcast(INTS, -TextureMode.MIN_BILINEAR.get(tmu.mode));
            IntVector widthMask = IntVector.broadcast(INTS, TextureInput.lastColumn(register) << 4);
            IntVector heightMask = IntVector.broadcast(INTS, TextureInput.lastRow(register) << 4);
            for (int i = start; i < end; i += STEP) {
                IntVector lod = IntVector.fromArray(INTS, lods, i), whole = lod.lanewise(ASHR, 8);
                IntVector level = whole.add(whole.lanewise(XOR, odd).and(split)), shift = level.add(Axis.TO_SIXTEENTHS);
                IntVector bilinear = minified.blend(magnified, lod.eq(least)), half = bilinear.and(Axis.HALF_TEXEL);
                IntVector maskS = widthMask.lanewise(LSHR, level).or(15),
                        maskT = heightMask.lanewise(LSHR, level).or(15);
                IntVector s = IntVector.fromArray(INTS, ss, i)
                        .lanewise(ASHR, shift)
                        .sub(half)
                        .max(-reachS)
                        .min(maskS.sub(15).or(reachS))
                        .and(maskS);
                IntVector t = IntVector.fromArray(INTS, ts, i)
                        .lanewise(ASHR, shift)
                        .sub(half)
                        .max(-reachT)
                        .min(maskT.sub(15).or(reachT))
                        .and(maskT);
                IntVector row = t.lanewise(LSHR, 4).add(level).add(level).sub(heights.lanewise(LSHR, level));
                row.mul(stride).add(s.lanewise(LSHR, 4)).add(base).intoArray(indices, i);
                t.lanewise(LSHL, 16).or(s).and(0xF000F).and(bilinear).intoArray(weights, i);
            }
        }
    }
}
