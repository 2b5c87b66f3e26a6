package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.AND_NOT;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.I2F;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;
import static jglide.voodoo.raster.stage.Lanes.FLOATS;
import static jglide.voodoo.raster.stage.Lanes.INTS;
import static jglide.voodoo.raster.stage.Lanes.INT_STEP;
import static jglide.voodoo.raster.stage.Lanes.SHORTS;
import static jglide.voodoo.raster.stage.Lanes.SHORT_STEP;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jglide.api.register.TextureLod;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Dithering;
import jglide.voodoo.raster.data.Plane;
import jglide.voodoo.raster.data.Primitive;
import jglide.voodoo.raster.data.Reciprocal;
import jglide.voodoo.raster.data.Step;
import jglide.voodoo.raster.data.TextureInput;

/**
 * The first part of {@link PerspectiveTwin}: outputs the LOD as far as the step needs it, and fills {@link Batch#ints} with
 * the bits of the floats by which S and T must be multiplied to give sixteenths. From the segment's start, a vector of even
 * lanes and one of odd lanes take turns there.
 */
final class Inverses {
    private static final int EXPONENT_SHIFT = 23;

    /** The low bits of a float's mantissa that the chip drops from W. */
    private static final int DROPPED_BITS = EXPONENT_SHIFT - Reciprocal.MANTISSA_BITS;

    /** What the rest of a float's bits exceed W's normalised form by. */
    private static final int BIAS = (127 + 31) << Reciprocal.MANTISSA_BITS;

    private static final int[] LOGARITHMS = Reciprocal.logarithmSteps();

    private Inverses() {}

    /** Takes a bound of W, and returns the share by which the floats may differ from the chip's reciprocals. */
    static double fill(Batch batch, Step step, Primitive primitive, double most, int start, int end) {
        TextureInput tmu = primitive.tmu(step.settings[0]);
        double scale = 16.0 / (1 << (step.settings[1] == Perspective.NO_LOD ? TextureInput.firstLevel(tmu.lod) : 0));
        if (most >= 0x1p31 - 1) {
            // So near the eye, the chip's reciprocal has too few bits for a division to come close.
            copyExact(batch, step, primitive, (float) (scale * 0x1p-47), start, end);
            return 0;
        }
        double excess = Reciprocal.EXCESS, shortfall = Reciprocal.shortfall(most);
        float dividend = (float) (scale * (1 + (excess - shortfall) / 2));
        invert(batch.places, tmu.w, dividend, step.settings[1] == Perspective.NO_LOD, batch.ints, start, end);
        if (step.settings[1] == Perspective.NEAREST_LOD) {
            invertByLevel(tmu, dividend, batch.ints, batch.output(step, Perspective.LOD), start, end);
        } else if (step.settings[1] == Perspective.EXACT_LOD) {
            invertByLod(batch, step, tmu, dividend, start, end);
        }
        return (excess + shortfall) / 2;
    }

    private static void copyExact(Batch batch, Step step, Primitive primitive, float scale, int start, int end) {
        Perspective.invert(batch, step, primitive, start, end);
        int[] out = batch.ints;
        char[] lods = batch.output(step, Perspective.LOD);
        long[] reciprocals = batch.longs;
        int levels = step.settings[1] == Perspective.NO_LOD ? 0 : ~LevelOfDetail.LOD_MASK;
        for (int i = start; i < end; i++) {
            int lane = (i - start) & (SHORT_STEP - 1),
                    halvings = (lods[i] & levels) << (EXPONENT_SHIFT - LevelOfDetail.LEVEL_SHIFT);
            out[i - lane + (lane >> 1) + (lane & 1) * INT_STEP] =
                    Float.floatToRawIntBits(scale * (float) reciprocals[i]) - halvings;
        }
    }

    /** Cuts W to the bits that the chip reads, and stores that or its inverse. */
    private static void invert(
            int[] places, Plane plane, float dividend, boolean divides, int[] out, int start, int end) {
        int origin = (int) plane.origin, dx = (int) plane.dx, rest = (int) plane.rest();
        FloatVector dividends = FloatVector.broadcast(FLOATS, dividend);
        for (int i = start, lanes = Loops.unknown(SHORT_STEP); i < end; i += lanes) {
            IntVector place = IntVector.fromArray(INTS, places, i >> 1);
            IntVector
                    even = place.mul(dx).add(place.lanewise(ASHR, 16).mul(rest)).add(origin),
                    odd = even.add(dx);
            // Clearing the bit 24 places below the leading one makes the conversion round down.
            even = even.lanewise(AND_NOT, even.lanewise(LSHR, 24))
                    .convert(I2F, 0)
                    .reinterpretAsInts()
                    .and(-1 << DROPPED_BITS);
            odd = odd.lanewise(AND_NOT, odd.lanewise(LSHR, 24))
                    .convert(I2F, 0)
                    .reinterpretAsInts()
                    .and(-1 << DROPPED_BITS);
            if (divides) {
                dividends.div(even.reinterpretAsFloats()).reinterpretAsInts().intoArray(out, i);
                dividends.div(odd.reinterpretAsFloats()).reinterpretAsInts().intoArray(out, i + INT_STEP);
            } else {
                even.intoArray(out, i);
                odd.intoArray(out, i + INT_STEP);
            }
        }
    }

    /** Any threshold beyond the range of W will do for one that would overflow. */
    private static int threshold(int baseLod) {
        int form = LevelOfDetail.threshold(baseLod) + BIAS;
        return Math.max(0, Math.min(form, 254 << Reciprocal.MANTISSA_BITS)) << DROPPED_BITS;
    }

    /** Chooses each W's level, and replaces W with its inverse, halved for each level. */
    private static void invertByLevel(TextureInput tmu, float dividend, int[] ws, char[] lods, int start, int end) {
        int base = LevelOfDetail.base(tmu),
                lowest = TextureInput.lodMin(tmu.lod),
                magnifiedAbove = threshold(base - lowest - 1);
        int least = lowest >> 8 << EXPONENT_SHIFT, most = TextureInput.lodMax(tmu.lod) >> 8 << EXPONENT_SHIFT;
        int odd = TextureLod.ODD.get(tmu.lod) << EXPONENT_SHIFT,
                split = TextureLod.SPLIT.get(tmu.lod) << EXPONENT_SHIFT;
        IntVector threshold = IntVector.broadcast(INTS, threshold(base)),
                minified = IntVector.broadcast(INTS, LevelOfDetail.LOD_MASK);
        FloatVector dividends = FloatVector.broadcast(FLOATS, dividend);
        for (int i = start, lanes = Loops.unknown(SHORT_STEP); i < end; i += lanes) {
            IntVector evenW = IntVector.fromArray(INTS, ws, i);
            IntVector evenLevel =
                    threshold.sub(evenW).and(-1 << EXPONENT_SHIFT).max(least).min(most);
            evenLevel = evenLevel.add(evenLevel.lanewise(XOR, odd).and(split));
            dividends
                    .div(evenW.reinterpretAsFloats())
                    .reinterpretAsInts()
                    .sub(evenLevel)
                    .intoArray(ws, i);
            IntVector evenLod = minified.blend(lowest, evenW.compare(GT, magnifiedAbove))
                    .or(evenLevel.lanewise(LSHR, EXPONENT_SHIFT - LevelOfDetail.LEVEL_SHIFT));
            IntVector oddW = IntVector.fromArray(INTS, ws, i + INT_STEP);
            IntVector oddLevel =
                    threshold.sub(oddW).and(-1 << EXPONENT_SHIFT).max(least).min(most);
            oddLevel = oddLevel.add(oddLevel.lanewise(XOR, odd).and(split));
            dividends
                    .div(oddW.reinterpretAsFloats())
                    .reinterpretAsInts()
                    .sub(oddLevel)
                    .intoArray(ws, i + INT_STEP);
            IntVector oddLod = minified.blend(lowest, oddW.compare(GT, magnifiedAbove))
                    .or(oddLevel.lanewise(LSHR, EXPONENT_SHIFT - LevelOfDetail.LEVEL_SHIFT));
            evenLod.or(oddLod.lanewise(LSHL, 16)).reinterpretAsShorts().intoCharArray(lods, i);
        }
    }

    /** Does the same with the LOD's fraction and its dithering, for which each lane needs its logarithm. */
    private static void invertByLod(Batch batch, Step step, TextureInput tmu, float dividend, int start, int end) {
        int[] ws = batch.ints, indices = batch.notes;
        char[] dither = batch.input(step, 0), lods = batch.output(step, Perspective.LOD);
        int base = LevelOfDetail.base(tmu) + ((1 + (BIAS >> Reciprocal.MANTISSA_BITS)) << 8);
        int least = TextureInput.lodMin(tmu.lod), most = TextureInput.lodMax(tmu.lod);
        int odd = TextureLod.ODD.get(tmu.lod), split = TextureLod.SPLIT.get(tmu.lod);
        FloatVector dividends = FloatVector.broadcast(FLOATS, dividend);
        for (int i = start, lanes = Loops.unknown(SHORT_STEP); i < end; i += lanes) {
            IntVector dithers = ShortVector.fromCharArray(SHORTS, dither, i)
                    .lanewise(LSHR, Dithering.SHIFT - 4)
                    .reinterpretAsInts();
            IntVector evenW = IntVector.fromArray(INTS, ws, i);
            evenW.lanewise(LSHR, DROPPED_BITS + 8).and(511).intoArray(indices, 0);
            IntVector evenLogarithm = IntVector.fromArray(INTS, LOGARITHMS, 0, indices, 0)
                    .add(evenW.lanewise(LSHR, DROPPED_BITS).and(255))
                    .lanewise(LSHR, 8)
                    .add(evenW.lanewise(LSHR, EXPONENT_SHIFT).lanewise(LSHL, 8));
            IntVector
                    evenLod =
                            dithers.and(0xFFFF)
                                    .add(base)
                                    .sub(evenLogarithm)
                                    .max(least)
                                    .min(most),
                    evenLevel = evenLod.lanewise(LSHR, 8);
            evenLevel = evenLevel.add(evenLevel.lanewise(XOR, odd).and(split));
            dividends
                    .div(evenW.reinterpretAsFloats())
                    .reinterpretAsInts()
                    .sub(evenLevel.lanewise(LSHL, EXPONENT_SHIFT))
                    .intoArray(ws, i);
            evenLod = evenLod.or(evenLevel.lanewise(LSHL, LevelOfDetail.LEVEL_SHIFT));
            IntVector oddW = IntVector.fromArray(INTS, ws, i + INT_STEP);
            oddW.lanewise(LSHR, DROPPED_BITS + 8).and(511).intoArray(indices, 0);
            IntVector oddLogarithm = IntVector.fromArray(INTS, LOGARITHMS, 0, indices, 0)
                    .add(oddW.lanewise(LSHR, DROPPED_BITS).and(255))
                    .lanewise(LSHR, 8)
                    .add(oddW.lanewise(LSHR, EXPONENT_SHIFT).lanewise(LSHL, 8));
            IntVector
                    oddLod =
                            dithers.lanewise(LSHR, 16)
                                    .add(base)
                                    .sub(oddLogarithm)
                                    .max(least)
                                    .min(most),
                    oddLevel = oddLod.lanewise(LSHR, 8);
            oddLevel = oddLevel.add(oddLevel.lanewise(XOR, odd).and(split));
            dividends
                    .div(oddW.reinterpretAsFloats())
                    .reinterpretAsInts()
                    .sub(oddLevel.lanewise(LSHL, EXPONENT_SHIFT))
                    .intoArray(ws, i + INT_STEP);
            oddLod = oddLod.or(oddLevel.lanewise(LSHL, LevelOfDetail.LEVEL_SHIFT));
            evenLod.or(oddLod.lanewise(LSHL, 16)).reinterpretAsShorts().intoCharArray(lods, i);
        }
    }
}
