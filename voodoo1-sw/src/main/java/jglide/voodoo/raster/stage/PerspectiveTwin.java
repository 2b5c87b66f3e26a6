package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.I2F;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.NE;
import static jdk.incubator.vector.VectorOperators.XOR;
import static jglide.voodoo.raster.data.Batch.LANES;
import static jglide.voodoo.raster.stage.Lanes.FLOATS;
import static jglide.voodoo.raster.stage.Lanes.INTS;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Extent;
import jglide.voodoo.raster.data.Position;
import jglide.voodoo.raster.data.Primitive;
import jglide.voodoo.raster.data.Reciprocal;
import jglide.voodoo.raster.data.Step;
import jglide.voodoo.raster.data.TextureInput;
import jglide.voodoo.register.TextureMode;

/**
 * The twin of {@link Perspective}. It divides in floats, once too low and once too high by more than floats and the
 * chip's table can differ. Where both round down to the same sixteenth, so does the chip; the other lanes, about one in a
 * hundred, get the chip's own arithmetic.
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
        } else if (tmu.w.isConstant() && step.inputs[0] == Batch.ZEROS) {
            settle(batch, tmu, step.settings[1] != Perspective.NO_LOD, Affine.iterate(batch, step, tmu, start, end));
        } else {
            double slack = ROUNDING + Inverses.fill(batch, step, tmu, most, start, end);
            convert(batch, tmu, start, end);
            settle(batch, tmu, step.settings[1] != Perspective.NO_LOD, multiply(batch, tmu, (float) slack, start, end));
        }
    }

    /** A clamped coordinate must stay within 16 bits, and within those that the chip keeps of the product. */
    private static boolean mayPassFar(TextureInput tmu, Extent extent, double leastW) {
        double limit = 0.99 / 16 * Math.min(Perspective.FAR << TextureInput.firstLevel(tmu.lod), 1 << 17) * leastW;
        return (TextureMode.CLAMP_S.isSet(tmu.mode) && extent.most(tmu.s) > limit)
                || (TextureMode.CLAMP_T.isSet(tmu.mode) && extent.most(tmu.t) > limit);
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
        float sX = (float) tmu.s.dx, tX = (float) tmu.t.dx, margin = CANCELLATION * (Math.abs(sX) + Math.abs(tX));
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
            VectorMask<Integer> unsure =
                    sLow.lanewise(XOR, sHigh).or(tLow.lanewise(XOR, tHigh)).compare(NE, 0);
            int lanes = (int) unsure.toLong();
            notes[doubts] = c << LANES | lanes;
            doubts += -lanes >>> 31;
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
                long w = tmu.w.at(pixel), reciprocal = Reciprocal.of(w, Reciprocal.normalise(w));
                batch.coordinates[i] =
                        Perspective.coordinates(tmu.mode, tmu.s.at(pixel), tmu.t.at(pixel), reciprocal, level);
            }
        }
    }
}
