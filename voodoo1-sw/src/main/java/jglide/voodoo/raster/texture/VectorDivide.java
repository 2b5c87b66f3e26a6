package jglide.voodoo.raster.texture;

import static jdk.incubator.vector.VectorOperators.AND_NOT;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.I2F;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.NE;
import static jdk.incubator.vector.VectorOperators.XOR;
import static jglide.voodoo.raster.batch.Vectors.FLOATS;
import static jglide.voodoo.raster.batch.Vectors.HIGH_HALF;
import static jglide.voodoo.raster.batch.Vectors.INTS;
import static jglide.voodoo.raster.batch.Vectors.ROUNDER;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jglide.api.register.TextureMode;
import jglide.voodoo.raster.batch.Batch;
import jglide.voodoo.raster.batch.Kernel;
import jglide.voodoo.raster.batch.SegmentBounds;
import jglide.voodoo.raster.batch.Texturing;
import jglide.voodoo.raster.primitive.Plane;
import jglide.voodoo.raster.primitive.Position;
import jglide.voodoo.raster.primitive.Primitive;
import jglide.voodoo.raster.primitive.TmuInput;

/**
 * The vector form of {@link PerspectiveDivide}. It estimates each coordinate, with a bound on the error. Where no whole
 * sixteenth lies within that bound, the chip rounds down to the same one. The other lanes, one or two in a hundred, are
 * <em>uncertain</em>, and get the chip's own arithmetic.
 *
 * <h2>The bound</h2>
 *
 * Let N be S/W or T/W at a pixel, and W its 1/W, as the chip's 32.32 integers. Let k be 16 / 2^level, and V be W cut to
 * its leading 18 bits. The chip outputs the floor of Q = N k (1 + d) / V, where d is its reciprocal's relative error:
 *
 * <ul>
 *   <li>A chord of 1/m between m and m + 1 lies above the curve by at most 1 / (4 m^2) of it, and m is at least 512. So d
 *       is at most 2^-20.
 *   <li>The table's entries and the interpolation are at least 2^21, and each is rounded down. The result, about 2^47 / W,
 *       is rounded down once more. So d is at least -(2^-20 + W / 2^47).
 * </ul>
 *
 * <p>With c the middle of that range and h half its width, the float I = k (1 + c) / V takes two roundings, each of at
 * most u = 2^-24. It is therefore within (h + 2u) I of k (1 + d) / V.
 *
 * <p>Floats round to nearest, so the numerator is lowered by half a sixteenth: N' = N - W / 2k is a plane too, and N' k
 * (1 + d) / V is Q - 1/2, give or take (W / V - 1 + |d|) / 2, which is below 2^-17.
 *
 * <p>The float n of N' is x dx + (y dy + n0), with x and y counted from the centre of the segment. If M bounds |n0| + |x dx|
 * + |y dy|, rounding the three coefficients costs u M, the inner sum u M, and the outer one u |n|. The odd lane adds dx,
 * which costs u |n| + 2u |dx|. Adding or taking the bound e itself costs u |n|. In all, Q - 1/2 lies strictly between (n - e)
 * I and (n + e) I, where
 *
 * <pre>e = (h + 5u) (|n| + 2 |dx|) + 2u M + 2^-17 W / k.</pre>
 *
 * <p>The constants below are a little larger, for the products of errors. One fused multiply-add rounds each end of the
 * interval to an integer, and if both give the same one, that is the floor of Q. From 2^22 on, where floats have no
 * such integer, the interval is wider than their spacing, so the ends always differ.
 */
final class VectorDivide implements Kernel {
    private static final double U = 0x1p-24, MOST_D = 1.001 * 0x1p-20;

    /** Below this 1/W, the chip's product may overflow. */
    private static final double LEAST_W = 0x1p8;

    /** From this 1/W on, the chip does not read the lowest bit. */
    private static final double LEAST_HALVED_W = 0x1p19;

    /** The bits of a float of 1/W that the chip reads. */
    private static final int READ_BITS = -1 << (23 - Reciprocal.MANTISSA_BITS);

    /** The bit of the chip's product that is the lowest of 16.16 sixteenths at level 0. */
    private static final int LOWEST_BIT = 29 + 14 - 16;

    private final PerspectiveDivide stage;

    VectorDivide(PerspectiveDivide stage) {
        this.stage = stage;
    }

    @Override
    public void run(Batch batch) {
        Texturing.Segment[] segments = batch.texturing.segments(stage.tmu);
        for (int index = 0, start = 0; index < batch.segments; start = batch.end(index++)) {
            Primitive p = batch.primitive(index);
            TmuInput input = p.tmu(stage.tmu);
            Texturing.Segment segment = segments[index];
            int end = batch.end(index), level = segment.finestLevel;
            boolean isAffine = input.w.isConstant();
            if (!canEstimate(batch.bounds.set(batch, p, start, end), input, segment, isAffine)) {
                stage.divide(batch, input, level, start, end);
            } else {
                int uncertain =
                        isAffine ? iterate(batch, input, level, start, end) : divide(batch, input, segment, start, end);
                settle(batch, input, level, uncertain, end);
            }
        }
    }

    @Override
    public void idle(Batch empty) {
        TmuInput input = empty.primitive(0).tmu(0);
        iterate(empty, input, 0, 0, 0);
        divide(empty, input, empty.texturing.segments(0)[0], 0, 0);
    }

    private static boolean canEstimate(
            SegmentBounds bounds, TmuInput input, Texturing.Segment segment, boolean isAffine) {
        if (!TextureMode.PERSPECTIVE.isSet(input.mode)
                || segment.leastW < (halvings(segment) == 0 ? LEAST_W : LEAST_HALVED_W)
                || segment.mostW >= (isAffine ? 0x1p44 : 0x1p32 - 1)) {
            return false;
        }
        // A clamped coordinate must stay within 16 bits, and within those that the chip keeps of the product.
        double limit = 0.99 / 16 * Math.min(PerspectiveDivide.FAR << segment.finestLevel, 1 << 17) * segment.leastW;
        return (!TextureMode.CLAMP_S.isSet(input.mode) || bounds.most(input.s) < limit)
                && (!TextureMode.CLAMP_T.isSet(input.mode) || bounds.most(input.t) < limit);
    }

    /** A 1/W from 1/2 on fills all 32 bits, and is halved to be converted as a signed int. */
    private static int halvings(Texturing.Segment segment) {
        // A branch would send the compiled loop back to the interpreter at the first such triangle.
        return (int) ((long) segment.mostW >> 31);
    }

    /** Outputs S and T, and returns the number of vectors that it has noted as uncertain. */
    private int divide(Batch batch, TmuInput input, Texturing.Segment segment, int start, int end) {
        int[] pairPositions = batch.pairPositions;
        int[] uncertainVectors = batch.texturing.uncertainVectors, uncertainMasks = batch.texturing.uncertainMasks;
        char[] ss = batch.values(stage.s), ts = batch.values(stage.t);
        SegmentBounds bounds = batch.bounds;
        Plane s = input.s, t = input.t, w = input.w;
        int centre = bounds.centre, centreX = Position.x(centre), centreY = Position.y(centre);
        int w0 = (int) w.origin, wX = (int) w.dx, wPerRow = Position.rowFactor(wX, (int) w.dy);
        int halvings = halvings(segment);

        double leastD = -MOST_D - 1.001 * 0x1p-47 * segment.mostW, perK = (1 << segment.finestLevel) / 16.0;
        float dividend =
                (float) ((1 + (MOST_D + leastD) / 2) * (16 << 10 >> (segment.finestLevel + halvings)) * 0x1p-10);
        float share = (float) ((MOST_D - leastD) / 2 + 5.1 * U);
        double half0 = w.at(centre) * perK / 2, halfX = w.dx * perK / 2, halfY = w.dy * perK / 2;
        float s0 = (float) (s.at(centre) - half0), sX = (float) (s.dx - halfX), sY = (float) (s.dy - halfY);
        float t0 = (float) (t.at(centre) - half0), tX = (float) (t.dx - halfX), tY = (float) (t.dy - halfY);
        float forHalf = (float) (0x1p-17 * segment.mostW * perK), twoU = (float) (2.1 * U);
        float perX = twoU * bounds.reachX + 2 * share, perY = twoU * bounds.reachY;
        float sMargin = twoU * Math.abs(s0) + perX * Math.abs(sX) + perY * Math.abs(sY) + forHalf;
        float tMargin = twoU * Math.abs(t0) + perX * Math.abs(tX) + perY * Math.abs(tY) + forHalf;

        int count = 0;
        for (int i = start, step = batch.vectorLanes; i < end; i += step) {
            IntVector position = IntVector.fromArray(INTS, pairPositions, i >> 1), row = position.lanewise(ASHR, 16);
            IntVector evenW = position.mul(wX).add(row.mul(wPerRow)).add(w0), oddW = evenW.add(wX);
            evenW = evenW.lanewise(LSHR, halvings);
            oddW = oddW.lanewise(LSHR, halvings);
            // Clearing the bit 24 places below the leading one makes the conversion round down.
            evenW = evenW.lanewise(AND_NOT, evenW.lanewise(LSHR, 24))
                    .convert(I2F, 0)
                    .reinterpretAsInts();
            oddW = oddW.lanewise(AND_NOT, oddW.lanewise(LSHR, 24))
                    .convert(I2F, 0)
                    .reinterpretAsInts();
            FloatVector dividends = FloatVector.broadcast(FLOATS, dividend),
                    rounder = FloatVector.broadcast(FLOATS, ROUNDER);
            FloatVector evenInverse = dividends.div(evenW.and(READ_BITS).reinterpretAsFloats());
            FloatVector oddInverse = dividends.div(oddW.and(READ_BITS).reinterpretAsFloats());
            FloatVector x = (FloatVector) position.and(0xFFFF).sub(centreX).convert(I2F, 0);
            FloatVector y = (FloatVector) row.sub(centreY).convert(I2F, 0);

            FloatVector dx = FloatVector.broadcast(FLOATS, sX), n = x.fma(dx, y.fma(sY, s0));
            FloatVector error = n.abs().fma(share, sMargin), low = n.sub(error), high = n.add(error);
            IntVector even = low.fma(evenInverse, rounder).reinterpretAsInts();
            IntVector odd = low.add(dx).fma(oddInverse, rounder).reinterpretAsInts();
            even.and(0xFFFF).or(odd.lanewise(LSHL, 16)).reinterpretAsShorts().intoCharArray(ss, i);
            IntVector evenDiffers =
                    even.lanewise(XOR, high.fma(evenInverse, rounder).reinterpretAsInts());
            IntVector oddDiffers =
                    odd.lanewise(XOR, high.add(dx).fma(oddInverse, rounder).reinterpretAsInts());

            dx = FloatVector.broadcast(FLOATS, tX);
            n = x.fma(dx, y.fma(tY, t0));
            error = n.abs().fma(share, tMargin);
            low = n.sub(error);
            high = n.add(error);
            even = low.fma(evenInverse, rounder).reinterpretAsInts();
            odd = low.add(dx).fma(oddInverse, rounder).reinterpretAsInts();
            even.and(0xFFFF).or(odd.lanewise(LSHL, 16)).reinterpretAsShorts().intoCharArray(ts, i);
            evenDiffers = evenDiffers.or(
                    even.lanewise(XOR, high.fma(evenInverse, rounder).reinterpretAsInts()));
            oddDiffers = oddDiffers.or(
                    odd.lanewise(XOR, high.add(dx).fma(oddInverse, rounder).reinterpretAsInts()));

            long uncertain = evenDiffers.compare(NE, 0).toLong()
                    | oddDiffers.compare(NE, 0).toLong() << 16;
            uncertainMasks[count] = (int) uncertain;
            uncertainVectors[count] = i;
            count += (int) (-uncertain >>> 63);
        }
        return count;
    }

    /**
     * Does the same for a constant W, as in sprites. The chip's products are then linear themselves, and are iterated in
     * 16.16 sixteenths. Each of the terms lacks less than one, so a lane is uncertain only if that many could carry.
     */
    private int iterate(Batch batch, TmuInput input, int level, int start, int end) {
        int[] pairPositions = batch.pairPositions;
        int[] uncertainVectors = batch.texturing.uncertainVectors, uncertainMasks = batch.texturing.uncertainMasks;
        char[] ss = batch.values(stage.s), ts = batch.values(stage.t);
        SegmentBounds bounds = batch.bounds;
        long reciprocal = Reciprocal.of(input.w.origin);
        int shift = LOWEST_BIT + level, corner = bounds.centre - Position.of(bounds.reachX, bounds.reachY);
        int sX = (int) (input.s.dx * reciprocal >> shift),
                sPerRow = Position.rowFactor(sX, (int) (input.s.dy * reciprocal >> shift));
        int tX = (int) (input.t.dx * reciprocal >> shift),
                tPerRow = Position.rowFactor(tX, (int) (input.t.dy * reciprocal >> shift));
        int s0 = (int) (input.s.at(corner) * reciprocal >> shift) - corner * sX - Position.y(corner) * sPerRow;
        int t0 = (int) (input.t.at(corner) * reciprocal >> shift) - corner * tX - Position.y(corner) * tPerRow;
        int lastCertain = 0xFFFF - 2 * (bounds.reachX + bounds.reachY) - 1, count = 0;
        for (int i = start, step = batch.vectorLanes; i < end; i += step) {
            IntVector position = IntVector.fromArray(INTS, pairPositions, i >> 1), row = position.lanewise(ASHR, 16);
            IntVector evenS = position.mul(sX).add(row.mul(sPerRow)).add(s0), oddS = evenS.add(sX);
            IntVector evenT = position.mul(tX).add(row.mul(tPerRow)).add(t0), oddT = evenT.add(tX);
            evenS.lanewise(LSHR, 16)
                    .or(oddS.and(HIGH_HALF))
                    .reinterpretAsShorts()
                    .intoCharArray(ss, i);
            evenT.lanewise(LSHR, 16)
                    .or(oddT.and(HIGH_HALF))
                    .reinterpretAsShorts()
                    .intoCharArray(ts, i);
            long uncertain = evenS.and(0xFFFF)
                            .max(evenT.and(0xFFFF))
                            .compare(GT, lastCertain)
                            .toLong()
                    | oddS.and(0xFFFF)
                                    .max(oddT.and(0xFFFF))
                                    .compare(GT, lastCertain)
                                    .toLong()
                            << 16;
            uncertainMasks[count] = (int) uncertain;
            uncertainVectors[count] = i;
            count += (int) (-uncertain >>> 63);
        }
        return count;
    }

    /**
     * Gives the uncertain lanes the chip's own arithmetic. A mask has the even lanes in its low half and the odd ones in
     * its high. A vector with more than one goes to the back of the list again, so that the loop has no branch to mispredict.
     */
    private void settle(Batch batch, TmuInput input, int level, int vectors, int end) {
        int[] firstLanes = batch.texturing.uncertainVectors, masks = batch.texturing.uncertainMasks;
        char[] ss = batch.values(stage.s), ts = batch.values(stage.t);
        int count = vectors;
        if (count > 0) {
            int pairsInSegment = Math.min((end - firstLanes[count - 1]) >> 1, 16);
            masks[count - 1] &= ((1 << pairsInSegment) - 1) * 0x10001;
            count -= masks[count - 1] == 0 ? 1 : 0;
        }
        for (int next = 0; next < count; next++) {
            int first = firstLanes[next],
                    mask = masks[next],
                    bit = Integer.numberOfTrailingZeros(mask),
                    rest = mask & (mask - 1);
            firstLanes[count] = first;
            masks[count] = rest;
            count += (rest | -rest) >>> 31;
            int lane = first + 2 * (bit & 15) + (bit >> 4), position = batch.position(lane);
            long reciprocal = Reciprocal.of(input.w.at(position));
            ss[lane] = PerspectiveDivide.sixteenths(input.s.at(position), reciprocal, level, Integer.MAX_VALUE);
            ts[lane] = PerspectiveDivide.sixteenths(input.t.at(position), reciprocal, level, Integer.MAX_VALUE);
        }
    }
}
