package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.AND_NOT;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.I2F;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;
import static jglide.voodoo.raster.data.Batch.LANES;
import static jglide.voodoo.raster.stage.Lanes.FLOATS;
import static jglide.voodoo.raster.stage.Lanes.INTS;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Plane;
import jglide.voodoo.raster.data.Reciprocal;
import jglide.voodoo.raster.data.Step;
import jglide.voodoo.raster.data.TextureInput;
import jglide.voodoo.register.TextureLod;

/**
 * The first part of {@link PerspectiveTwin}: fills {@link Batch#coordinates} with the bits of the floats by which S and
 * T must be multiplied to give sixteenths, and {@link Batch#lods} as far as the step needs them.
 */
final class Inverses {
    /** The low bits of a float's mantissa that the chip drops from W. */
    private static final int DROPPED_BITS = 23 - Reciprocal.MANTISSA_BITS;

    /** What the rest of a float's bits exceed W's normalised form by. */
    private static final int BIAS = (127 + 31) << Reciprocal.MANTISSA_BITS;

    private Inverses() {}

    /** Takes a bound of W, and returns the share by which the floats may differ from the chip's reciprocals. */
    static double fill(Batch batch, Step step, TextureInput tmu, double most, int start, int end) {
        double scale = 16.0 / (1 << (step.settings[1] == Perspective.NO_LOD ? TextureInput.firstLevel(tmu.lod) : 0));
        if (most >= 0x1p31 - 1 || step.settings[1] == Perspective.EXACT_LOD) {
            // So near the eye, the chip's reciprocal has too few bits for a division to come close.
            copyExact(batch, step, tmu, (float) (scale * 0x1p-47), start, end);
            return 0;
        }
        double excess = Reciprocal.EXCESS, shortfall = Reciprocal.shortfall(most);
        invert(
                batch,
                tmu.w,
                (float) (scale * (1 + (excess - shortfall) / 2)),
                step.settings[1] == Perspective.NEAREST_LOD,
                start,
                end);
        if (step.settings[1] == Perspective.NEAREST_LOD) {
            int base = LevelOfDetail.base(tmu),
                    magnified = LevelOfDetail.threshold(base - TextureInput.lodMin(tmu.lod) - 1);
            applyLevels(
                    batch,
                    tmu.lod,
                    asBits(LevelOfDetail.threshold(base)),
                    asBits(magnified),
                    start * LANES,
                    end * LANES);
        }
        return (excess + shortfall) / 2;
    }

    private static void copyExact(Batch batch, Step step, TextureInput tmu, float scale, int start, int end) {
        Perspective.invert(batch, step, tmu, start, end);
        int[] out = batch.coordinates, lods = batch.lods;
        long[] reciprocals = batch.longs;
        int levels = step.settings[1] == Perspective.NO_LOD ? 0 : ~LevelOfDetail.LOD_MASK;
        for (int i = start * LANES; i < end * LANES; i++) {
            out[i] = Float.floatToRawIntBits(scale * (float) reciprocals[i]) - (lods[i] & levels);
        }
    }

    /** Cuts W to the bits that the chip reads; stores its inverse, and W itself in place of the LOD. */
    private static void invert(Batch batch, Plane plane, float scale, boolean keepsW, int start, int end) {
        int[] positions = batch.positions, inverses = batch.coordinates, ws = batch.lods;
        int origin = (int) plane.origin, dx = (int) plane.dx, dy = (int) plane.dy, one = Lanes.unknown(1);
        IntVector ramp = Lanes.NUMBERS.mul(dx);
        for (int c = start; c < end; c += one) {
            IntVector w = ramp.add(origin + (char) positions[c] * dx + (positions[c] >> 16) * dy);
            // Clearing the bit 24 places below the leading one makes the conversion round down.
            w = w.lanewise(AND_NOT, w.lanewise(LSHR, 24))
                    .convert(I2F, 0)
                    .reinterpretAsInts()
                    .and(-1 << DROPPED_BITS);
            if (keepsW) {
                w.intoArray(ws, c * LANES);
            }
            FloatVector.broadcast(FLOATS, scale)
                    .div(w.reinterpretAsFloats())
                    .reinterpretAsInts()
                    .intoArray(inverses, c * LANES);
        }
    }

    /** Any threshold beyond the range of W will do for one that would overflow. */
    private static int asBits(int threshold) {
        return Math.max(0, Math.min(threshold + BIAS, 254 << Reciprocal.MANTISSA_BITS)) << DROPPED_BITS;
    }

    /** Chooses the levels, and halves each inverse for each. */
    private static void applyLevels(Batch batch, int register, int threshold, int magnifiedAbove, int start, int end) {
        int[] inverses = batch.coordinates, lods = batch.lods;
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
}
