package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.I2F;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jglide.voodoo.raster.stage.Lanes.FLOATS;
import static jglide.voodoo.raster.stage.Lanes.INTS;
import static jglide.voodoo.raster.stage.Lanes.INT_STEP;
import static jglide.voodoo.raster.stage.Lanes.SHORT_STEP;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jglide.api.register.TextureMode;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Extent;
import jglide.voodoo.raster.data.Position;
import jglide.voodoo.raster.data.Primitive;
import jglide.voodoo.raster.data.Step;
import jglide.voodoo.raster.data.TextureInput;

/**
 * The twin of {@link Perspective}. It divides in floats, and bounds by how much floats and the chip's table can differ.
 * Where a quotient is further than that from the next sixteenth, the chip rounds it down to the same one. The other lanes,
 * about one in a hundred, get the chip's own arithmetic.
 */
final class PerspectiveTwin extends SegmentStage {
    /** Added to a float of less than 2^22, leaves the nearest integer in the low bits. Larger quotients are all in doubt. */
    private static final float ROUNDER = 0x1.8p23f;

    /** Rounding to nearest after taking away a half rounds down. That is sure up to a half away, less the test's own rounding. */
    private static final float SURE = 0.5f - 0x1p-22f;

    /** Bounds the share by which floats err: five roundings, from the numerator to the quotient. */
    private static final double ROUNDING = 5.1 * 0x1p-24;

    /** Times a plane's bound, bounds the error of the terms that a numerator is the sum of. */
    private static final double CANCELLATION = 2.1 * 0x1p-24;

    @Override
    void run(Batch batch, Step step, Primitive primitive, int start, int end) {
        TextureInput tmu = primitive.tmu(step.settings[0]);
        Extent extent = batch.extent.set(batch, primitive, start, end);
        double least = extent.least(tmu.w, primitive), most = extent.most(tmu.w);
        if (!TextureMode.PERSPECTIVE.isSet(tmu.mode)
                || least < 0x1p8
                || most > 0x1p44
                || mayPassFar(tmu, extent, least)) {
            Perspective.divide(batch, step, primitive, start, end);
        } else if (tmu.w.isConstant() && step.inputs[0] == Batch.ZEROS) {
            Doubts.settle(batch, step, tmu, Affine.iterate(batch, step, primitive, start, end), end);
        } else {
            double slack = ROUNDING + Inverses.fill(batch, step, primitive, most, start, end);
            Doubts.settle(batch, step, tmu, multiply(batch, step, tmu, (float) slack, start, end), end);
        }
    }

    /** A clamped coordinate must stay within 16 bits, and within those that the chip keeps of the product. */
    private static boolean mayPassFar(TextureInput tmu, Extent extent, double leastW) {
        double limit = 0.99 / 16 * Math.min(Perspective.FAR << TextureInput.firstLevel(tmu.lod), 1 << 17) * leastW;
        return (TextureMode.CLAMP_S.isSet(tmu.mode) && extent.most(tmu.s) > limit)
                || (TextureMode.CLAMP_T.isSet(tmu.mode) && extent.most(tmu.t) > limit);
    }

    /** Outputs S and T, and returns the length of the notes of {@link Doubts}. */
    private static int multiply(Batch batch, Step step, TextureInput tmu, float slack, int start, int end) {
        int[] places = batch.places, inverses = batch.ints, notes = batch.notes;
        char[] ss = batch.output(step, Perspective.S), ts = batch.output(step, Perspective.T);
        Extent extent = batch.extent;
        float s0 = (float) tmu.s.at(extent.centre),
                t0 = (float) tmu.t.at(extent.centre),
                sY = (float) tmu.s.dy,
                tY = (float) tmu.t.dy;
        FloatVector sX = FloatVector.broadcast(FLOATS, (float) tmu.s.dx),
                tX = FloatVector.broadcast(FLOATS, (float) tmu.t.dx);
        double toOddLane = Math.abs((double) tmu.s.dx) + Math.abs((double) tmu.t.dx);
        FloatVector margin = FloatVector.broadcast(
                FLOATS, (float) (CANCELLATION * (extent.most(tmu.s) + extent.most(tmu.t)) + 2 * slack * toOddLane));
        FloatVector down = FloatVector.broadcast(FLOATS, -0.5f), share = FloatVector.broadcast(FLOATS, slack);
        int count = 0, centreX = Position.x(extent.centre), centreY = Position.y(extent.centre);
        for (int i = start, lanes = Loops.unknown(SHORT_STEP); i < end; i += lanes) {
            IntVector place = IntVector.fromArray(INTS, places, i >> 1);
            FloatVector x = (FloatVector) place.and(0xFFFF).sub(centreX).convert(I2F, 0);
            FloatVector y = (FloatVector) place.lanewise(ASHR, 16).sub(centreY).convert(I2F, 0);
            FloatVector s = x.fma(sX, y.fma(sY, s0)), t = x.fma(tX, y.fma(tY, t0));
            FloatVector evenInverse = IntVector.fromArray(INTS, inverses, i).reinterpretAsFloats();
            FloatVector oddInverse =
                    IntVector.fromArray(INTS, inverses, i + INT_STEP).reinterpretAsFloats();
            // One bound serves all four numerators. Positive floats compare as ints, whose maximum is cheaper.
            FloatVector error = s.abs()
                    .reinterpretAsInts()
                    .max(t.abs().reinterpretAsInts())
                    .reinterpretAsFloats()
                    .fma(share, margin);

            FloatVector evenS = s.fma(evenInverse, down), evenNearS = evenS.add(ROUNDER);
            FloatVector oddS = s.add(sX).fma(oddInverse, down), oddNearS = oddS.add(ROUNDER);
            evenNearS
                    .reinterpretAsInts()
                    .and(0xFFFF)
                    .or(oddNearS.reinterpretAsInts().lanewise(LSHL, 16))
                    .reinterpretAsShorts()
                    .intoCharArray(ss, i);
            IntVector evenOff = evenNearS.sub(ROUNDER).sub(evenS).abs().reinterpretAsInts();
            IntVector oddOff = oddNearS.sub(ROUNDER).sub(oddS).abs().reinterpretAsInts();

            FloatVector evenT = t.fma(evenInverse, down), evenNearT = evenT.add(ROUNDER);
            FloatVector oddT = t.add(tX).fma(oddInverse, down), oddNearT = oddT.add(ROUNDER);
            evenNearT
                    .reinterpretAsInts()
                    .and(0xFFFF)
                    .or(oddNearT.reinterpretAsInts().lanewise(LSHL, 16))
                    .reinterpretAsShorts()
                    .intoCharArray(ts, i);
            evenOff = evenOff.max(evenNearT.sub(ROUNDER).sub(evenT).abs().reinterpretAsInts());
            oddOff = oddOff.max(oddNearT.sub(ROUNDER).sub(oddT).abs().reinterpretAsInts());

            long evenDoubts = error.fma(evenInverse, evenOff.reinterpretAsFloats())
                    .compare(GT, SURE)
                    .toLong();
            long oddDoubts = error.fma(oddInverse, oddOff.reinterpretAsFloats())
                    .compare(GT, SURE)
                    .toLong();
            notes[count + 1] = (int) (evenDoubts | oddDoubts << 16);
            notes[count] = i;
            count += (int) (-(evenDoubts | oddDoubts) >>> 63) * 2;
        }
        return count;
    }
}
