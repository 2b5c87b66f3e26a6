package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.AND_NOT;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.I2F;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;
import static jglide.voodoo.raster.data.Chunk.LANES;
import static jglide.voodoo.raster.stage.Lanes.FLOATS;
import static jglide.voodoo.raster.stage.Lanes.INTS;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Chunk;
import jglide.voodoo.raster.data.Extent;
import jglide.voodoo.raster.data.Plane;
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
 * <p>Until it divides, it keeps the divisors, as floats, in {@link Batch#coordinates}.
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
        Extent extent = batch.extent.set(primitive, batch.chunks[start], batch.chunks[end - 1]);
        double least = extent.least(tmu.w, primitive), most = extent.most(tmu.w);
        if (!TextureMode.PERSPECTIVE.isSet(tmu.mode) || least < 0x1p8 || most > 0x1p44 || mayPassFar(tmu, extent, least)) {
            Perspective.divide(batch, step, tmu, start, end);
            return;
        }
        boolean withLod = step.settings[1] != Perspective.NO_LOD;
        double scale = 16.0 / (1 << (withLod ? 0 : TextureInput.firstLevel(tmu.lod))), skew = 0, slack = ROUNDING;
        int halve = most < 0x1p31 - 1 ? 0 : 1;
        if (tmu.w.isConstant() && step.inputs[0] == Batch.ZEROS) {
            fillDivisors(batch, step, tmu, start * LANES, end * LANES);
        } else if (most >= 0x1p32 - 1 || (halve == 1 && least < 0x1p18)) {
            exactDivisors(batch, step, tmu, start, end);
        } else {
            truncatedDivisors(batch.chunks, tmu.w, halve, batch.coordinates, start, end);
            if (withLod) {
                applyLevels(batch, step, tmu, (127 + 31 - halve) << Reciprocal.MANTISSA_BITS, start * LANES, end * LANES);
            }
            scale /= 1 << halve;
            skew = (Reciprocal.EXCESS - Reciprocal.shortfall(most)) / 2;
            slack += (Reciprocal.EXCESS + Reciprocal.shortfall(most)) / 2;
        }
        int doubts = divide(batch, tmu, (float) (scale * (1 + skew)), (float) slack, start, end);
        settle(batch, tmu, withLod, doubts);
    }

    /** A clamped coordinate must stay within 16 bits, and within those that the chip keeps of the product. */
    private static boolean mayPassFar(TextureInput tmu, Extent extent, double leastW) {
        double limit = 0.99 / 16 * Math.min(Perspective.FAR << TextureInput.firstLevel(tmu.lod), 1 << 17) * leastW;
        return (TextureMode.CLAMP_S.isSet(tmu.mode) && extent.most(tmu.s) > limit) || (TextureMode.CLAMP_T.isSet(tmu.mode) && extent.most(tmu.t) > limit);
    }

    private static void fillDivisors(Batch batch, Step step, TextureInput tmu, int start, int end) {
        exactDivisor(batch, step, tmu, step.settings[1] == Perspective.NO_LOD ? 0 : LevelOfDetail.base(tmu), tmu.w.origin, start);
        Arrays.fill(batch.coordinates, start, end, batch.coordinates[start]);
        if (step.settings[1] != Perspective.NO_LOD) {
            Arrays.fill(batch.lods, start, end, batch.lods[start]);
        }
    }

    private static void exactDivisors(Batch batch, Step step, TextureInput tmu, int start, int end) {
        int base = LevelOfDetail.base(tmu);
        for (int c = start; c < end; c++) {
            long first = tmu.w.at(batch.chunks[c]);
            for (int lane = 0; lane < LANES; lane++) {
                exactDivisor(batch, step, tmu, base, first + lane * tmu.w.dx, c * LANES + lane);
            }
        }
    }

    /** Stores the number whose true reciprocal is the chip's, times two for each level. */
    private static void exactDivisor(Batch batch, Step step, TextureInput tmu, int baseLod, long w, int i) {
        int normalised = Reciprocal.normalise(w);
        batch.coordinates[i] = Float.floatToRawIntBits((float) (0x1p47 / Reciprocal.of(w, normalised)));
        if (step.settings[1] != Perspective.NO_LOD) {
            batch.lods[i] = LevelOfDetail.entry(tmu.lod, baseLod, normalised, batch.input(step, 0)[i]);
            batch.coordinates[i] += batch.lods[i] & ~LevelOfDetail.LOD_MASK;
        }
    }

    /** Stores W cut to the bits that the chip reads; halved, if it would not fit a positive int. */
    private static void truncatedDivisors(int[] chunks, Plane plane, int halve, int[] out, int start, int end) {
        int origin = (int) plane.origin, dx = (int) plane.dx, dy = (int) plane.dy;
        IntVector ramp = Lanes.NUMBERS.mul(dx);
        for (int c = start, one = Lanes.unknown(1); c < end; c += one) {
            int first = Chunk.at(chunks[c], origin, dx, dy);
            IntVector w = ramp.add(first).lanewise(LSHR, halve);
            // Clearing the bit 24 places below the leading one makes the conversion round down.
            w.lanewise(AND_NOT, w.lanewise(LSHR, 24)).convert(I2F, 0).reinterpretAsInts().and(-1 << DROPPED_BITS).intoArray(out, c * LANES);
        }
    }

    /** Chooses the levels and doubles each divisor for each; a divisor's top bits less {@code bias} are W's normalised form. */
    private static void applyLevels(Batch batch, Step step, TextureInput tmu, int bias, int start, int end) {
        int[] divisors = batch.coordinates, lods = batch.lods;
        int base = LevelOfDetail.base(tmu), register = tmu.lod;
        if (step.settings[1] == Perspective.NEAREST_LOD) {
            int magnifiedAbove = LevelOfDetail.threshold(base - TextureInput.lodMin(register) - 1);
            nearestLevels(divisors, lods, register, asBits(LevelOfDetail.threshold(base) + bias), asBits(magnifiedAbove + bias), start, end);
            return;
        }
        char[] dither = batch.input(step, 0);
        for (int i = start; i < end; i++) {
            lods[i] = LevelOfDetail.entry(register, base, (divisors[i] >> DROPPED_BITS) - bias, dither[i]);
            divisors[i] += lods[i] & ~LevelOfDetail.LOD_MASK;
        }
    }

    /** Any threshold beyond the range of W will do for one that would overflow. */
    private static int asBits(int threshold) {
        return Math.max(0, Math.min(threshold, 254 << Reciprocal.MANTISSA_BITS)) << DROPPED_BITS;
    }

    /** In place of the LOD, stores the lowest where the texture is magnified and a larger number elsewhere. */
    private static void nearestLevels(int[] divisors, int[] lods, int register, int threshold, int magnifiedAbove, int start, int end) {
        int shift = LevelOfDetail.LEVEL_SHIFT, lowest = TextureInput.lodMin(register);
        int least = lowest >> 8 << shift, most = TextureInput.lodMax(register) >> 8 << shift;
        int odd = TextureLod.ODD.get(register) << shift, split = TextureLod.SPLIT.get(register) << shift;
        for (int i = start, lanes = Lanes.unknown(LANES); i < end; i += lanes) {
            IntVector w = IntVector.fromArray(INTS, divisors, i);
            IntVector level = IntVector.broadcast(INTS, threshold).sub(w).and(-1 << shift).max(least).min(most);
            level = level.add(level.lanewise(XOR, odd).and(split));
            w.add(level).intoArray(divisors, i);
            IntVector.broadcast(INTS, LevelOfDetail.LOD_MASK).blend(lowest, w.compare(GT, magnifiedAbove)).or(level).intoArray(lods, i);
        }
    }

    /** Notes each chunk that has lanes in doubt, with those lanes as its mask, and returns how many. */
    private static int divide(Batch batch, TextureInput tmu, float scale, float slack, int start, int end) {
        int[] chunks = batch.chunks, out = batch.coordinates, notes = batch.chunkNotes;
        long s0 = tmu.s.origin, sX = tmu.s.dx, sY = tmu.s.dy, t0 = tmu.t.origin, tX = tmu.t.dx, tY = tmu.t.dy;
        float margin = CANCELLATION * (Math.abs((float) sX) + Math.abs((float) tX));
        int one = Lanes.unknown(1), doubts = 0;
        FloatVector numbers = (FloatVector) Lanes.NUMBERS.convert(I2F, 0), sRamp = numbers.mul((float) sX), tRamp = numbers.mul((float) tX);
        for (int c = start; c < end; c += one) {
            int x = chunks[c] >> 8 & 0x3FF, y = chunks[c] >> 18;
            FloatVector inverse = FloatVector.broadcast(FLOATS, scale).div(IntVector.fromArray(INTS, out, c * LANES).reinterpretAsFloats());
            FloatVector s = sRamp.add((float) (s0 + x * sX + y * sY)), t = tRamp.add((float) (t0 + x * tX + y * tY));
            FloatVector sError = s.abs().fma(slack, margin), tError = t.abs().fma(slack, margin);
            FloatVector low = FloatVector.broadcast(FLOATS, DOWN_LOW), high = FloatVector.broadcast(FLOATS, DOWN_HIGH);
            IntVector sLow = s.sub(sError).fma(inverse, low).add(ROUNDER).reinterpretAsInts();
            IntVector sHigh = s.add(sError).fma(inverse, high).add(ROUNDER).reinterpretAsInts();
            IntVector tLow = t.sub(tError).fma(inverse, low).add(ROUNDER).reinterpretAsInts();
            IntVector tHigh = t.add(tError).fma(inverse, high).add(ROUNDER).reinterpretAsInts();
            tLow.lanewise(LSHL, 16).or(sLow.and(0xFFFF)).intoArray(out, c * LANES);
            int unsure = (int) sLow.lanewise(XOR, sHigh).or(tLow.lanewise(XOR, tHigh)).eq(0).toLong() ^ Chunk.ALL;
            notes[doubts] = c << LANES | unsure;
            doubts += -unsure >>> 31;
        }
        return doubts;
    }

    private static void settle(Batch batch, TextureInput tmu, boolean withLod, int doubts) {
        int fixedLevel = TextureInput.firstLevel(tmu.lod);
        for (int doubt = 0; doubt < doubts; doubt++) {
            int c = batch.chunkNotes[doubt] >> LANES, chunk = batch.chunks[c];
            for (int lanes = Chunk.mask(chunk & batch.chunkNotes[doubt]); lanes != 0; lanes &= lanes - 1) {
                int lane = Integer.numberOfTrailingZeros(lanes), i = c * LANES + lane, pixel = chunk + Chunk.of(lane, 0, 0);
                int level = withLod ? batch.lods[i] >> LevelOfDetail.LEVEL_SHIFT : fixedLevel;
                long w = tmu.w.at(pixel);
                batch.coordinates[i] = Perspective.coordinates(tmu.mode, tmu.s.at(pixel), tmu.t.at(pixel), Reciprocal.of(w, Reciprocal.normalise(w)), level);
            }
        }
    }
}
