package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.AND_NOT;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.I2F;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;
import static jglide.voodoo.raster.data.Batch.LANES;
import static jglide.voodoo.raster.stage.Lanes.FLOATS;
import static jglide.voodoo.raster.stage.Lanes.INTS;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Extent;
import jglide.voodoo.raster.data.Plane;
import jglide.voodoo.raster.data.Position;
import jglide.voodoo.raster.data.Primitive;
import jglide.voodoo.raster.data.Reciprocal;
import jglide.voodoo.raster.data.Step;
import jglide.voodoo.raster.data.TextureInput;
import jglide.voodoo.register.TextureLod;
import jglide.voodoo.register.TextureMode;

/**
 * The twin of {@link Perspective}. It divides in floats, once too low and once too high by more than floats and the
 * chip's table can differ. Where both round down to the same sixteenth, so does the chip; the other lanes, about one in a
 * hundred, get the chip's own arithmetic.
 *
 * <p>On the way it keeps the bits of floats: 1/W in {@link Batch#coordinates}, and W in {@link Batch#lods}.
 */
final class PerspectiveTwin extends SegmentStage {
    /** Added to a float of less than 2^22, leaves the nearest integer in the low bits. Larger quotients are all in doubt. */
    private static final float ROUNDER = 0x1.8p23f;

    /** Rounding to nearest after adding a half less rounds down; these err to either side of that half. */
    private static final float DOWN_LOW = -0.5f - 0x1p-22f, DOWN_HIGH = -0.5f + 0x1p-22f;

    /** Bounds the share by which floats err: seven roundings, from the numerator to the quotient. */
    private static final double ROUNDING = 7.1 * 0x1p-24;

    /** Times the step in x, bounds the error of a numerator that is small beside the one at the chunk's first lane. */
    private static final float CANCELLATION = 3.1f * LANES * 0x1p-24f;

    /** The low bits of a float's mantissa that the chip drops from W. */
    private static final int DROPPED_BITS = 23 - Reciprocal.MANTISSA_BITS;

    @Override
    void run(Batch batch, Step step, Primitive primitive, int start, int end) {
        TextureInput tmu = primitive.tmu(step.settings[0]);
        Extent extent = batch.extent.set(primitive, batch.positions[start], batch.positions[end - 1]);
        double least = extent.least(tmu.w, primitive), most = extent.most(tmu.w);
        if (!TextureMode.PERSPECTIVE.isSet(tmu.mode)
                || least < 0x1p8
                || most > 0x1p44
                || mayPassFar(tmu, extent, least)) {
            Perspective.divide(batch, step, tmu, start, end);
            return;
        }
        boolean withLod = step.settings[1] != Perspective.NO_LOD;
        double scale = 16.0 / (1 << (withLod ? 0 : TextureInput.firstLevel(tmu.lod))), slack = ROUNDING;
        int halve = most < 0x1p31 - 1 ? 0 : 1;
        if (tmu.w.isConstant() && step.inputs[0] == Batch.ZEROS) {
            fillInverses(batch, step, tmu, scale, start * LANES, end * LANES);
        } else if (most >= 0x1p32 - 1 || (halve == 1 && least < 0x1p18)) {
            exactInverses(batch, step, tmu, scale, start, end);
        } else {
            double excess = Reciprocal.EXCESS, shortfall = Reciprocal.shortfall(most);
            invert(batch, tmu.w, halve, (float) (scale / (1 << halve) * (1 + (excess - shortfall) / 2)), start, end);
            if (withLod) {
                applyLevels(
                        batch, step, tmu, (127 + 31 - halve) << Reciprocal.MANTISSA_BITS, start * LANES, end * LANES);
            }
            slack += (excess + shortfall) / 2;
        }
        convert(batch, tmu, start, end);
        int doubts = multiply(batch, tmu, (float) slack, start, end);
        settle(batch, tmu, withLod, doubts);
    }

    /** A clamped coordinate must stay within 16 bits, and within those that the chip keeps of the product. */
    private static boolean mayPassFar(TextureInput tmu, Extent extent, double leastW) {
        double limit = 0.99 / 16 * Math.min(Perspective.FAR << TextureInput.firstLevel(tmu.lod), 1 << 17) * leastW;
        return (TextureMode.CLAMP_S.isSet(tmu.mode) && extent.most(tmu.s) > limit)
                || (TextureMode.CLAMP_T.isSet(tmu.mode) && extent.most(tmu.t) > limit);
    }

    private static void fillInverses(Batch batch, Step step, TextureInput tmu, double scale, int start, int end) {
        exactInverse(
                batch,
                step,
                tmu,
                scale,
                step.settings[1] == Perspective.NO_LOD ? 0 : LevelOfDetail.base(tmu),
                tmu.w.origin,
                start);
        fill(batch.coordinates, start, end);
        if (step.settings[1] != Perspective.NO_LOD) {
            fill(batch.lods, start, end);
        }
    }

    private static void fill(int[] values, int start, int end) {
        IntVector first = IntVector.broadcast(INTS, values[start]);
        for (int i = start; i < end; i += LANES) {
            first.intoArray(values, i);
        }
    }

    private static void exactInverses(Batch batch, Step step, TextureInput tmu, double scale, int start, int end) {
        int base = LevelOfDetail.base(tmu);
        for (int c = start; c < end; c++) {
            long first = tmu.w.at(batch.positions[c]);
            for (int lane = 0; lane < LANES; lane++) {
                exactInverse(batch, step, tmu, scale, base, first + lane * tmu.w.dx, c * LANES + lane);
            }
        }
    }

    /** Stores the chip's own reciprocal, halved for each level. */
    private static void exactInverse(
            Batch batch, Step step, TextureInput tmu, double scale, int baseLod, long w, int i) {
        int normalised = Reciprocal.normalise(w);
        batch.coordinates[i] = Float.floatToRawIntBits((float) (scale * 0x1p-47 * Reciprocal.of(w, normalised)));
        if (step.settings[1] != Perspective.NO_LOD) {
            batch.lods[i] = LevelOfDetail.entry(tmu.lod, baseLod, normalised, batch.input(step, 0)[i]);
            batch.coordinates[i] -= batch.lods[i] & ~LevelOfDetail.LOD_MASK;
        }
    }

    /** Cuts W, halved if it would not fit a positive int, to the bits that the chip reads; stores that, and its inverse. */
    private static void invert(Batch batch, Plane plane, int halve, float scale, int start, int end) {
        int[] positions = batch.positions, inverses = batch.coordinates, ws = batch.lods;
        int origin = (int) plane.origin, dx = (int) plane.dx, dy = (int) plane.dy, one = Lanes.unknown(1);
        IntVector ramp = Lanes.NUMBERS.mul(dx);
        for (int c = start; c < end; c += one) {
            IntVector w = ramp.add(origin + (char) positions[c] * dx + (positions[c] >> 16) * dy)
                    .lanewise(LSHR, halve);
            // Clearing the bit 24 places below the leading one makes the conversion round down.
            w = w.lanewise(AND_NOT, w.lanewise(LSHR, 24))
                    .convert(I2F, 0)
                    .reinterpretAsInts()
                    .and(-1 << DROPPED_BITS);
            w.intoArray(ws, c * LANES);
            FloatVector.broadcast(FLOATS, scale)
                    .div(w.reinterpretAsFloats())
                    .reinterpretAsInts()
                    .intoArray(inverses, c * LANES);
        }
    }

    /** Chooses the levels and halves each inverse for each; a stored W's top bits less {@code bias} are W's normalised form. */
    private static void applyLevels(Batch batch, Step step, TextureInput tmu, int bias, int start, int end) {
        int[] inverses = batch.coordinates, lods = batch.lods;
        int base = LevelOfDetail.base(tmu), register = tmu.lod;
        if (step.settings[1] == Perspective.NEAREST_LOD) {
            int magnifiedAbove = LevelOfDetail.threshold(base - TextureInput.lodMin(register) - 1);
            nearestLevels(
                    inverses,
                    lods,
                    register,
                    asBits(LevelOfDetail.threshold(base) + bias),
                    asBits(magnifiedAbove + bias),
                    start,
                    end);
            return;
        }
        char[] dither = batch.input(step, 0);
        for (int i = start; i < end; i++) {
            lods[i] = LevelOfDetail.entry(register, base, (lods[i] >> DROPPED_BITS) - bias, dither[i]);
            inverses[i] -= lods[i] & ~LevelOfDetail.LOD_MASK;
        }
    }

    /** Any threshold beyond the range of W will do for one that would overflow. */
    private static int asBits(int threshold) {
        return Math.max(0, Math.min(threshold, 254 << Reciprocal.MANTISSA_BITS)) << DROPPED_BITS;
    }

    /** In place of the LOD, stores the lowest where the texture is magnified and a larger number elsewhere. */
    private static void nearestLevels(
            int[] inverses, int[] lods, int register, int threshold, int magnifiedAbove, int start, int end) {
        int shift = LevelOfDetail.LEVEL_SHIFT, lowest = TextureInput.lodMin(register);
        int least = lowest >> 8 << shift, most = TextureInput.lodMax(register) >> 8 << shift;
        int odd = TextureLod.ODD.get(register) << shift, split = TextureLod.SPLIT.get(register) << shift;
        for (int i = start, lanes = Lanes.unknown(LANES); i < end; i += lanes) {
            IntVector w = IntVector.fromArray(INTS, lods, i);
            IntVector level = IntVector.broadcast(INTS, threshold)
                    .sub(w)
                    .and(-1 << shift)
                    .max(least)
                    .min(most);
            level = level.add(level.lanewise(XOR, odd).and(split));
            IntVector.fromArray(INTS, inverses, i).sub(level).intoArray(inverses, i);
            IntVector.broadcast(INTS, LevelOfDetail.LOD_MASK)
                    .blend(lowest, w.compare(GT, magnifiedAbove))
                    .or(level)
                    .intoArray(lods, i);
        }
    }

    /** Stores S and T of each chunk's first lane as floats, in a loop of their own that a processor can overlap well. */
    private static void convert(Batch batch, TextureInput tmu, int start, int end) {
        int[] positions = batch.positions;
        float[] firsts = batch.chunkFloats;
        long s0 = tmu.s.origin, sX = tmu.s.dx, sY = tmu.s.dy, t0 = tmu.t.origin, tX = tmu.t.dx, tY = tmu.t.dy;
        for (int c = start, one = Lanes.unknown(1); c < end; c += one) {
            long x = Position.x(positions[c]), y = Position.y(positions[c]);
            firsts[2 * c + 1] = (float) (t0 + x * tX + y * tY);
            firsts[2 * c] = (float) (s0 + x * sX + y * sY);
        }
    }

    /** Notes each chunk that has lanes in doubt, with those lanes as its mask, and returns how many. */
    private static int multiply(Batch batch, TextureInput tmu, float slack, int start, int end) {
        int[] out = batch.coordinates, notes = batch.chunkNotes;
        float[] firsts = batch.chunkFloats;
        float sX = tmu.s.dx, tX = tmu.t.dx, margin = CANCELLATION * (Math.abs(sX) + Math.abs(tX));
        int one = Lanes.unknown(1), doubts = 0;
        FloatVector numbers = (FloatVector) Lanes.NUMBERS.convert(I2F, 0),
                sRamp = numbers.mul(sX),
                tRamp = numbers.mul(tX);
        for (int c = start; c < end; c += one) {
            FloatVector inverse = IntVector.fromArray(INTS, out, c * LANES).reinterpretAsFloats();
            FloatVector t = tRamp.add(firsts[2 * c + 1]), s = sRamp.add(firsts[2 * c]);
            FloatVector sError = s.abs().fma(slack, margin), tError = t.abs().fma(slack, margin);
            FloatVector low = FloatVector.broadcast(FLOATS, DOWN_LOW), high = FloatVector.broadcast(FLOATS, DOWN_HIGH);
            IntVector sLow = s.sub(sError).fma(inverse, low).add(ROUNDER).reinterpretAsInts();
            IntVector sHigh = s.add(sError).fma(inverse, high).add(ROUNDER).reinterpretAsInts();
            IntVector tLow = t.sub(tError).fma(inverse, low).add(ROUNDER).reinterpretAsInts();
            IntVector tHigh = t.add(tError).fma(inverse, high).add(ROUNDER).reinterpretAsInts();
            tLow.lanewise(LSHL, 16).or(sLow.and(0xFFFF)).intoArray(out, c * LANES);
            VectorMask<Integer> sure =
                    sLow.lanewise(XOR, sHigh).or(tLow.lanewise(XOR, tHigh)).eq(0);
            if (!sure.allTrue()) {
                notes[doubts++] = c << LANES | ((int) sure.toLong() ^ Batch.ALL_LANES);
            }
        }
        return doubts;
    }

    private static void settle(Batch batch, TextureInput tmu, boolean withLod, int doubts) {
        int fixedLevel = TextureInput.firstLevel(tmu.lod);
        for (int doubt = 0; doubt < doubts; doubt++) {
            int c = batch.chunkNotes[doubt] >> LANES;
            for (int lanes = batch.masks[c] & batch.chunkNotes[doubt]; lanes != 0; lanes &= lanes - 1) {
                int lane = Integer.numberOfTrailingZeros(lanes),
                        i = c * LANES + lane,
                        pixel = batch.positions[c] + lane;
                int level = withLod ? batch.lods[i] >> LevelOfDetail.LEVEL_SHIFT : fixedLevel;
                long w = tmu.w.at(pixel);
                batch.coordinates[i] = Perspective.coordinates(
                        tmu.mode, tmu.s.at(pixel), tmu.t.at(pixel), Reciprocal.of(w, Reciprocal.normalise(w)), level);
            }
        }
    }
}
