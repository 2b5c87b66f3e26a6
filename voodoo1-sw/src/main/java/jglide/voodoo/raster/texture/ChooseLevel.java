package jglide.voodoo.raster.texture;

import static jdk.incubator.vector.VectorOperators.AND_NOT;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.I2F;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;
import static jglide.voodoo.raster.batch.Vectors.HIGH_HALF;
import static jglide.voodoo.raster.batch.Vectors.INTS;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jglide.api.register.TextureLod;
import jglide.api.register.TextureMode;
import jglide.voodoo.raster.batch.Batch;
import jglide.voodoo.raster.batch.Kernel;
import jglide.voodoo.raster.batch.SegmentBounds;
import jglide.voodoo.raster.batch.Signal;
import jglide.voodoo.raster.batch.Stage;
import jglide.voodoo.raster.batch.Texturing;
import jglide.voodoo.raster.output.Dithering;
import jglide.voodoo.raster.primitive.MipChain;
import jglide.voodoo.raster.primitive.Position;
import jglide.voodoo.raster.primitive.Primitive;
import jglide.voodoo.raster.primitive.TmuInput;
import org.jspecify.annotations.Nullable;

/**
 * Chooses each pixel's {@linkplain LevelOfDetail sampling}. Most segments have the same one throughout, which the bounds of
 * 1/W show, and then it is only noted in their {@link Texturing.Segment}.
 */
public final class ChooseLevel extends Stage {
    public final int tmu;

    /** The entry of the 4 x 4 matrix, or zero if the LOD is not dithered. */
    public final Signal dither;

    /** Has values only in the segments where it varies. */
    public final Signal sampling = output();

    /** The LOD in 4.8, for {@link LodFactor}. */
    public final Signal lod = output();

    public ChooseLevel(int tmu, Signal dither) {
        super(dither);
        this.tmu = tmu;
        this.dither = dither;
    }

    @Override
    public void run(Batch batch) {
        run(batch, null);
    }

    private void run(Batch batch, @Nullable VectorForm vectorForm) {
        Texturing.Segment[] segments = batch.texturing.segments(tmu);
        for (int index = 0, start = 0; index < batch.segments; start = batch.end(index++)) {
            Primitive p = batch.primitive(index);
            TmuInput input = p.tmu(tmu);
            Texturing.Segment segment = segments[index];
            int end = batch.end(index);
            boundW(segment, batch.bounds.set(batch, p, start, end), p, input);
            chooseForAll(segment, input);
            if (segment.sampling != Texturing.Segment.VARIES && !lod.isUsed()) {
                continue;
            }
            if (vectorForm != null
                    && dither.isZero()
                    && !lod.isUsed()
                    && segment.leastW >= 1
                    && segment.mostW < Integer.MAX_VALUE) {
                vectorForm.compare(batch, input, segment.finestLevel, start, end);
            } else {
                chooseForEach(batch, input, segment.finestLevel, start, end);
            }
        }
    }

    private static void boundW(Texturing.Segment segment, SegmentBounds bounds, Primitive p, TmuInput input) {
        boolean divides = TextureMode.PERSPECTIVE.isSet(input.mode);
        segment.leastW = divides ? bounds.least(input.w, p) : LevelOfDetail.ONE;
        segment.mostW = divides ? bounds.most(input.w) : LevelOfDetail.ONE;
    }

    private void chooseForAll(Texturing.Segment segment, TmuInput input) {
        int tLod = input.tLod, highest = MipChain.lodMax(tLod), lowest = Math.min(MipChain.lodMin(tLod), highest);
        if (lowest < highest && segment.leastW >= 1 && segment.mostW < LevelOfDetail.W_LIMIT) {
            int base = LevelOfDetail.base(input);
            lowest = LevelOfDetail.at(tLod, base, (long) segment.mostW);
            highest = LevelOfDetail.at(
                    tLod, base + (dither.isZero() ? 0 : LevelOfDetail.MAX_DITHER), (long) segment.leastW);
        }
        int finest = LevelOfDetail.sampling(input, lowest), coarsest = LevelOfDetail.sampling(input, highest);
        segment.finestLevel = Math.max(finest >> LevelOfDetail.LEVEL_SHIFT, input.topLevel);
        // A segment whose pixels have all failed a test may have any bounds.
        boolean isUniform = finest == coarsest && finest >> LevelOfDetail.LEVEL_SHIFT == segment.finestLevel;
        segment.sampling = isUniform ? finest : Texturing.Segment.VARIES;
    }

    /** Lanes that are not covered may ask for a level that is not decoded, so it keeps them to the finest. */
    private void chooseForEach(Batch batch, TmuInput input, int finestLevel, int start, int end) {
        char[] dithers = batch.values(dither), samplings = batch.values(sampling), lods = batch.values(lod);
        int base = LevelOfDetail.base(input), finest = finestLevel << LevelOfDetail.LEVEL_SHIFT;
        for (int i = start; i < end; i++) {
            int value =
                    LevelOfDetail.at(input.tLod, base + dither(dithers[i]), LevelOfDetail.w(input, batch.position(i)));
            lods[i] = (char) value;
            samplings[i] = (char) Math.max(LevelOfDetail.sampling(input, value), finest);
        }
    }

    /** Returns what a lane of the dither signal adds to the LOD. */
    public static int dither(int entry) {
        return entry >> (Dithering.SHIFT - 4);
    }

    @Override
    public Kernel vectorForm() {
        return new VectorForm();
    }

    /**
     * Takes no logarithm for a lane. Each octave by which 1/W lies below a threshold adds one to the LOD's integer part,
     * and the octaves are the difference of the exponents of two floats.
     */
    private final class VectorForm implements Kernel {
        /** A float has this many more bits of mantissa than a normalised form. */
        private static final int EXTRA_BITS = 23 - Reciprocal.MANTISSA_BITS;

        /** By the fraction of a base LOD: the last mantissa whose logarithm does not exceed it. */
        private static final int[] MANTISSAS = new int[256];

        static {
            for (int fraction = 0; fraction < MANTISSAS.length; fraction++) {
                for (int bit = 1 << (Reciprocal.MANTISSA_BITS - 1); bit > 0; bit /= 2) {
                    MANTISSAS[fraction] |= 256 - Reciprocal.logarithm(MANTISSAS[fraction] | bit) <= fraction ? bit : 0;
                }
            }
        }

        @Override
        public void run(Batch batch) {
            ChooseLevel.this.run(batch, this);
        }

        @Override
        public void idle(Batch empty) {
            compare(empty, empty.primitive(0).tmu(tmu), 0, 0, 0);
        }

        /** Returns the bits of the highest float of 1/W, taken as an integer, at which a base gives an LOD of 0 or more. */
        private static int threshold(int base) {
            int exponent = Math.max(0, Math.min(127 + 32 + (base >> 8), 254));
            return (((exponent << Reciprocal.MANTISSA_BITS) + MANTISSAS[base & 255] + 1) << EXTRA_BITS) - 1;
        }

        void compare(Batch batch, TmuInput input, int finestLevel, int start, int end) {
            int[] pairPositions = batch.pairPositions;
            char[] out = batch.values(sampling);
            int base = LevelOfDetail.base(input), tLod = input.tLod;
            int ofLevelZero = threshold(base), ofMinified = threshold(base - MipChain.lodMin(tLod) - 1);
            int origin = (int) input.w.origin, dx = (int) input.w.dx, perRow = Position.rowFactor(dx, (int) input.w.dy);
            short lastLevel = (short) (MipChain.lodMax(tLod) >> 8);
            short odd = (short) TextureLod.ODD.get(tLod), split = (short) TextureLod.SPLIT.get(tLod);
            short minified = (short) (LevelOfDetail.BILINEAR * TextureMode.MIN_BILINEAR.get(input.mode));
            short differs = (short) (LevelOfDetail.BILINEAR * TextureMode.MAG_BILINEAR.get(input.mode) ^ minified);
            for (int i = start, step = batch.vectorLanes; i < end; i += step) {
                IntVector position = IntVector.fromArray(INTS, pairPositions, i >> 1);
                IntVector
                        evenW =
                                position.mul(dx)
                                        .add(position.lanewise(ASHR, 16).mul(perRow))
                                        .add(origin),
                        oddW = evenW.add(dx);
                // Clearing the bit 24 places below the leading one makes the conversion round down.
                evenW = evenW.lanewise(AND_NOT, evenW.lanewise(LSHR, 24))
                        .convert(I2F, 0)
                        .reinterpretAsInts();
                oddW = oddW.lanewise(AND_NOT, oddW.lanewise(LSHR, 24))
                        .convert(I2F, 0)
                        .reinterpretAsInts();
                IntVector threshold = IntVector.broadcast(INTS, ofLevelZero);
                ShortVector octaves = threshold
                        .sub(evenW)
                        .lanewise(LSHR, 16)
                        .or(threshold.sub(oddW).and(HIGH_HALF))
                        .reinterpretAsShorts();
                threshold = IntVector.broadcast(INTS, ofMinified);
                ShortVector magnified = threshold
                        .sub(evenW)
                        .lanewise(LSHR, 16)
                        .or(threshold.sub(oddW).and(HIGH_HALF))
                        .reinterpretAsShorts();
                ShortVector level = octaves.lanewise(ASHR, 7).min(lastLevel);
                level = level.add(level.lanewise(XOR, odd).and(split)).max((short) finestLevel);
                ShortVector filter = magnified.lanewise(ASHR, 15).and(differs).lanewise(XOR, minified);
                level.lanewise(LSHL, LevelOfDetail.LEVEL_SHIFT).or(filter).intoCharArray(out, i);
            }
        }
    }
}
