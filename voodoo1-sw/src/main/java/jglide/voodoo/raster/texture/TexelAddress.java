package jglide.voodoo.raster.texture;

import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jglide.voodoo.raster.batch.Vectors.SHORTS;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jglide.api.register.Field;
import jglide.api.register.TextureMode;
import jglide.voodoo.raster.batch.Batch;
import jglide.voodoo.raster.batch.Kernel;
import jglide.voodoo.raster.batch.Signal;
import jglide.voodoo.raster.batch.Stage;
import jglide.voodoo.raster.batch.Texturing;
import jglide.voodoo.raster.primitive.MipChain;
import jglide.voodoo.raster.primitive.TmuInput;

/**
 * Finds each lane's first texel, and leaves its index in {@link Texturing#evenTexels} or {@link Texturing#oddTexels}.
 * Clamping to the centres of the outer texels gives their neighbours no weight, so it does not matter that the neighbours
 * in a decoded texture always wrap.
 */
public final class TexelAddress extends Stage {
    /** Bilinear samples are taken about the centres of texels. */
    private static final int HALF_TEXEL = 8;

    public final int tmu;

    /** In sixteenths: the weight of the right texels in bits 0-3, and of the lower ones in bits 4-7. */
    public final Signal weights = output();

    private final Signal s, t, sampling;

    public TexelAddress(ChooseLevel level, PerspectiveDivide coordinates) {
        super(level.sampling, coordinates.s, coordinates.t);
        tmu = level.tmu;
        sampling = level.sampling;
        s = coordinates.s;
        t = coordinates.t;
    }

    @Override
    public void run(Batch batch) {
        Texturing texturing = batch.texturing;
        char[] ss = batch.values(s),
                ts = batch.values(t),
                samplings = batch.values(sampling),
                out = batch.values(weights);
        for (int index = 0, i = 0; index < batch.segments; index++) {
            TmuInput input = batch.primitive(index).tmu(tmu);
            Texturing.Segment segment = texturing.segments(tmu)[index];
            int stride = input.stride(),
                    reachS = reach(TextureMode.CLAMP_S, input),
                    reachT = reach(TextureMode.CLAMP_T, input);
            boolean varies = segment.sampling == Texturing.Segment.VARIES;
            for (int end = batch.end(index); i < end; ) {
                int choice = varies ? samplings[i] : segment.sampling, fraction = choice & LevelOfDetail.BILINEAR;
                int level = choice >> LevelOfDetail.LEVEL_SHIFT, halvings = level - segment.finestLevel;
                int lastColumn = MipChain.lastColumn(input.tLod, level), lastRow = MipChain.lastRow(input.tLod, level);
                int base = input.base + input.firstRow(level) * stride, half = fraction & HALF_TEXEL;
                do {
                    int x = clamp((short) (((short) ss[i] >> halvings) - half), lastColumn, reachS);
                    int y = clamp((short) (((short) ts[i] >> halvings) - half), lastRow, reachT);
                    out[i] = (char) ((y & fraction) << 4 | (x & fraction));
                    (i % 2 == 0 ? texturing.evenTexels : texturing.oddTexels)[i >> 1] =
                            base + (y >> 4 & lastRow) * stride + (x >> 4 & lastColumn);
                } while (++i < end && (!varies || samplings[i] == choice));
            }
        }
    }

    /** Returns how far a coordinate may leave the texture: not at all if it is clamped, and else as far as 16 bits go. */
    private static int reach(Field clamp, TmuInput input) {
        return (clamp.get(input.mode) - 1) & Short.MAX_VALUE;
    }

    private static int clamp(int sixteenths, int lastTexel, int reach) {
        return Math.min(Math.max(sixteenths, (short) (reach << 15)), lastTexel << 4 | reach);
    }

    @Override
    public Kernel vectorForm() {
        return new VectorForm();
    }

    private final class VectorForm implements Kernel {
        @Override
        public void run(Batch batch) {
            Texturing.Segment[] segments = batch.texturing.segments(tmu);
            for (int index = 0, start = 0; index < batch.segments; start = batch.end(index++)) {
                TmuInput input = batch.primitive(index).tmu(tmu);
                if (segments[index].sampling == Texturing.Segment.VARIES) {
                    inEachLevel(batch, input, segments[index].finestLevel, start, batch.end(index));
                } else {
                    inOneLevel(batch, input, segments[index].sampling, start, batch.end(index));
                }
            }
        }

        @Override
        public void idle(Batch empty) {
            inOneLevel(empty, empty.primitive(0).tmu(tmu), 0, 0, 0);
            inEachLevel(empty, empty.primitive(0).tmu(tmu), 0, 0, 0);
        }

        private void inOneLevel(Batch batch, TmuInput input, int choice, int start, int end) {
            char[] ss = batch.values(s), ts = batch.values(t), out = batch.values(weights);
            int[] evenTexels = batch.texturing.evenTexels, oddTexels = batch.texturing.oddTexels;
            int level = choice >> LevelOfDetail.LEVEL_SHIFT,
                    stride = input.stride(),
                    base = input.base + input.firstRow(level) * stride;
            int reachS = reach(TextureMode.CLAMP_S, input), reachT = reach(TextureMode.CLAMP_T, input);
            int lastColumn = MipChain.lastColumn(input.tLod, level), lastRow = MipChain.lastRow(input.tLod, level);
            short fraction = (short) (choice & LevelOfDetail.BILINEAR), half = (short) (choice & HALF_TEXEL);
            for (int i = start, step = batch.vectorLanes; i < end; i += step) {
                ShortVector x = ShortVector.fromCharArray(SHORTS, ss, i)
                        .sub(half)
                        .max((short) (reachS << 15))
                        .min((short) (lastColumn << 4 | reachS));
                ShortVector y = ShortVector.fromCharArray(SHORTS, ts, i)
                        .sub(half)
                        .max((short) (reachT << 15))
                        .min((short) (lastRow << 4 | reachT));
                y.and(fraction).lanewise(LSHL, 4).or(x.and(fraction)).intoCharArray(out, i);
                IntVector columns = x.reinterpretAsInts(), rows = y.reinterpretAsInts();
                rows.lanewise(LSHR, 4)
                        .and(lastRow)
                        .mul(stride)
                        .add(columns.lanewise(LSHR, 4).and(lastColumn))
                        .add(base)
                        .intoArray(evenTexels, i >> 1);
                rows.lanewise(LSHR, 20)
                        .and(lastRow)
                        .mul(stride)
                        .add(columns.lanewise(LSHR, 20).and(lastColumn))
                        .add(base)
                        .intoArray(oddTexels, i >> 1);
            }
        }

        private void inEachLevel(Batch batch, TmuInput input, int finestLevel, int start, int end) {
            char[] ss = batch.values(s),
                    ts = batch.values(t),
                    samplings = batch.values(sampling),
                    out = batch.values(weights);
            int[] evenTexels = batch.texturing.evenTexels, oddTexels = batch.texturing.oddTexels;
            int stride = input.stride(), base = input.base;
            int reachS = reach(TextureMode.CLAMP_S, input), reachT = reach(TextureMode.CLAMP_T, input);
            short widest = (short) MipChain.lastColumn(input.tLod, 0),
                    tallest = (short) MipChain.lastRow(input.tLod, 0);
            // The terms of half a level's first row that do not depend on the level.
            short above = (short) (MipChain.lastRow(input.tLod, input.topLevel) - input.topLevel);
            for (int i = start, step = batch.vectorLanes; i < end; i += step) {
                ShortVector choice = ShortVector.fromCharArray(SHORTS, samplings, i);
                ShortVector level = choice.lanewise(LSHR, LevelOfDetail.LEVEL_SHIFT),
                        halvings = level.sub((short) finestLevel);
                ShortVector fraction = choice.and((short) LevelOfDetail.BILINEAR),
                        half = choice.and((short) HALF_TEXEL);
                ShortVector lastColumn = ShortVector.broadcast(SHORTS, widest).lanewise(ASHR, level);
                ShortVector lastRow = ShortVector.broadcast(SHORTS, tallest).lanewise(ASHR, level);
                ShortVector x = ShortVector.fromCharArray(SHORTS, ss, i)
                        .lanewise(ASHR, halvings)
                        .sub(half);
                ShortVector y = ShortVector.fromCharArray(SHORTS, ts, i)
                        .lanewise(ASHR, halvings)
                        .sub(half);
                x = x.max((short) (reachS << 15))
                        .min(lastColumn.lanewise(LSHL, 4).or((short) reachS));
                y = y.max((short) (reachT << 15)).min(lastRow.lanewise(LSHL, 4).or((short) reachT));
                y.and(fraction).lanewise(LSHL, 4).or(x.and(fraction)).intoCharArray(out, i);
                ShortVector firstRow = level.sub(lastRow).add(above).lanewise(LSHL, 1);
                IntVector columns = x.lanewise(LSHR, 4).and(lastColumn).reinterpretAsInts();
                IntVector rows = y.lanewise(LSHR, 4).and(lastRow).add(firstRow).reinterpretAsInts();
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
