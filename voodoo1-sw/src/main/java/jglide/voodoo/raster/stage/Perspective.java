package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.AND_NOT;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.I2F;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jglide.voodoo.raster.data.Position.X_MASK;
import static jglide.voodoo.raster.data.Position.Y_SHIFT;
import static jglide.voodoo.raster.stage.HighWord.COARSE_SHIFT;
import static jglide.voodoo.raster.stage.HighWord.RESULT_SHIFT;
import static jglide.voodoo.raster.stage.HighWord.SLACK;
import static jglide.voodoo.raster.stage.HighWord.coarse;
import static jglide.voodoo.raster.stage.Lanes.FLOATS;
import static jglide.voodoo.raster.stage.Lanes.INTS;
import static jglide.voodoo.raster.stage.Lanes.STEP;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.LongVector;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Plane;
import jglide.voodoo.raster.data.Primitive;
import jglide.voodoo.raster.data.Reciprocal;
import jglide.voodoo.raster.data.Step;
import jglide.voodoo.raster.data.TextureInput;
import jglide.voodoo.register.TextureMode;

/**
 * Divides S and T by W for the TMU that the setting names. Outputs S and T in 14.18 texels of level 0, and W in its
 * {@linkplain Reciprocal normalised form}; the twin works in the fourth plane.
 */
final class Perspective implements SegmentStage {
    @Override
    public void run(Batch batch, Step step, Primitive primitive, int start, int end) {
        divide(batch, step, primitive.tmu(step.settings[0]), start, end);
    }

    private static void divide(Batch batch, Step step, TextureInput tmu, int start, int end) {
        int[] positions = batch.positions();
        int[] outS = batch.output(step, 0), outT = batch.output(step, 1), outW = batch.output(step, 2);
        boolean perspective = TextureMode.PERSPECTIVE.isSet(tmu.mode);
        boolean zeroBehindEye = TextureMode.CLAMP_NEGATIVE_W.isSet(tmu.mode);
        for (int i = start; i < end; i++) {
            int position = positions[i];
            long w = tmu.w.at(position);
            int normalised = Reciprocal.normalise(w);
            long reciprocal = w < 0 && zeroBehindEye ? 0 : perspective ? Reciprocal.of(w, normalised) : 1 << 15;
            outS[i] = (int) (tmu.s.at(position) * reciprocal >> 29);
            outT[i] = (int) (tmu.t.at(position) * reciprocal >> 29);
            outW[i] = normalised;
        }
    }

    @Override
    public Stage twin() {
        return new Twin();
    }

    /** Takes the triangles whose reciprocals fit 32 bits. It leaves the three lowest bits of S and T, which no stage reads, zero. */
    private static final class Twin implements SegmentStage {
        @Override
        public void run(Batch batch, Step step, Primitive primitive, int start, int end) {
            TextureInput tmu = primitive.tmu(step.settings[0]);
            int[] positions = batch.positions(), reciprocals = batch.output(step, 3);
            if (TextureMode.PERSPECTIVE.isSet(tmu.mode)
                    && HighWord.isWhole(tmu.s)
                    && HighWord.isWhole(tmu.t)
                    && invert(primitive, tmu.w, positions, batch.output(step, 2), reciprocals, start, end)) {
                multiply(tmu.s, positions, reciprocals, batch.output(step, 0), start, end);
                multiply(tmu.t, positions, reciprocals, batch.output(step, 1), start, end);
            } else {
                divide(batch, step, tmu, start, end);
            }
        }

        private static boolean invert(
                Primitive p, Plane w, int[] positions, int[] outW, int[] out, int start, int end) {
            if (w.isConstant()) {
                int normalised = Reciprocal.normalise(w.origin);
                long reciprocal = Reciprocal.of(w.origin, normalised);
                Arrays.fill(outW, start, end, normalised);
                Arrays.fill(out, start, end, (int) reciprocal);
                return w.origin >= 0 && reciprocal >>> 32 == 0;
            }
            // The extremes lie at the vertices; the margin covers the rounding of edges.
            double dx = w.dx / 16.0, dy = w.dy / 16.0, origin = w.origin - 8 * (dx + dy);
            double a = p.ax * dx + p.ay * dy, b = p.bx * dx + p.by * dy, c = p.cx * dx + p.cy * dy;
            double margin = Math.abs(dx) + Math.abs(dy);
            long atA = (long) (origin + a), atB = (long) (origin + b), atC = (long) (origin + c);
            double least = Math.min(atA, Math.min(atB, atC)) - margin,
                    most = Math.max(atA, Math.max(atB, atC)) + margin + 1;
            int halve = most < 0x1p31 ? 0 : 1;
            if (most >= 0x1p32 || least < (halve == 0 ? 0x1p16 : 0x1p18)) {
                return false;
            }
            invert(w, halve, positions, outW, out, start, end);
            return true;
        }

        /** Computes the table's two entries: a float division comes within one, and the sign of a residual settles it. */
        private static void invert(Plane w, int halve, int[] positions, int[] outW, int[] out, int start, int end) {
            int origin = (int) w.origin, dx = (int) w.dx, dy = (int) w.dy;
            int exponentOfZero = 127 + 31 - halve;
            FloatVector dividend = FloatVector.broadcast(FLOATS, 0x1p31f),
                    rounder = FloatVector.broadcast(FLOATS, 0x1p23f);
            for (int i = start; i < end; i += STEP) {
                IntVector position = IntVector.fromArray(INTS, positions, i);
                IntVector value = position.and(X_MASK)
                        .mul(dx)
                        .add(position.lanewise(ASHR, Y_SHIFT).mul(dy))
                        .add(origin)
                        .lanewise(LSHR, halve);
                // Clearing the bit 24 places below the leading one makes the conversion round down.
                IntVector bits = value.lanewise(AND_NOT, value.lanewise(LSHR, 24))
                        .convert(I2F, 0)
                        .reinterpretAsInts();
                IntVector normalised = bits.lanewise(LSHR, 6).sub(exponentOfZero << Reciprocal.MANTISSA_BITS);
                normalised.intoArray(outW, i);
                FloatVector index = bits.and(0x7FC000).or((127 + 9) << 23).reinterpretAsFloats(), next = index.add(1);
                FloatVector shared = dividend.div(index.mul(next));
                FloatVector near = next.fma(shared, rounder), nextNear = index.fma(shared, rounder);
                IntVector entry = near.reinterpretAsInts()
                        .add(rounder.sub(near)
                                .fma(index, dividend)
                                .reinterpretAsInts()
                                .lanewise(ASHR, 31));
                IntVector nextEntry = nextNear.reinterpretAsInts()
                        .add(rounder.sub(nextNear)
                                .fma(next, dividend)
                                .reinterpretAsInts()
                                .lanewise(ASHR, 31));
                IntVector mantissa = nextEntry
                        .sub(entry)
                        .mul(normalised.and(255))
                        .lanewise(ASHR, 8)
                        .add(entry);
                mantissa.lanewise(LSHL, 9)
                        .lanewise(
                                LSHR,
                                normalised
                                        .lanewise(ASHR, Reciprocal.MANTISSA_BITS)
                                        .add(15))
                        .intoArray(out, i);
            }
        }

        private static void multiply(Plane plane, int[] positions, int[] reciprocals, int[] out, int start, int end) {
            int origin = (int) plane.origin, dx = (int) plane.dx, dy = (int) plane.dy;
            int coarseOrigin = coarse(plane.origin) + SLACK, coarseX = coarse(plane.dx), coarseY = coarse(plane.dy);
            for (int i = start; i < end; i += STEP) {
                IntVector position = IntVector.fromArray(INTS, positions, i);
                IntVector x = position.and(X_MASK), y = position.lanewise(ASHR, Y_SHIFT);
                IntVector low = x.mul(dx).add(y.mul(dy)).add(origin);
                IntVector high = x.mul(coarseX)
                        .add(y.mul(coarseY))
                        .add(coarseOrigin)
                        .sub(low.lanewise(LSHR, COARSE_SHIFT))
                        .lanewise(ASHR, RESULT_SHIFT);
                IntVector reciprocal = IntVector.fromArray(INTS, reciprocals, i);
                LongVector lows = low.reinterpretAsLongs(), factors = reciprocal.reinterpretAsLongs();
                LongVector even = lows.and(0xFFFF_FFFFL).mul(factors.and(0xFFFF_FFFFL));
                LongVector odd = lows.lanewise(LSHR, 32).mul(factors.lanewise(LSHR, 32));
                IntVector carried =
                        even.lanewise(LSHR, 32).or(odd.and(-1L << 32)).reinterpretAsInts();
                high.mul(reciprocal).add(carried).lanewise(LSHL, 3).intoArray(out, i);
            }
        }
    }
}
