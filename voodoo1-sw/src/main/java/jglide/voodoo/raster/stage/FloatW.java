package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.AND_NOT;
import static jdk.incubator.vector.VectorOperators.I2F;
import static jdk.incubator.vector.VectorOperators.I2S;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jglide.voodoo.raster.data.Batch.LANES;
import static jglide.voodoo.raster.stage.Lanes.CHUNK_SHORTS;
import static jglide.voodoo.raster.stage.Lanes.INTS;

import java.util.Arrays;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Plane;
import jglide.voodoo.raster.data.Position;
import jglide.voodoo.raster.data.Primitive;
import jglide.voodoo.raster.data.Step;

/**
 * Outputs the 16-bit float of W that the W buffer and the fog table use: four bits that count the leading zeros of
 * 1/w's fraction, then twelve inverted bits, plus one. It is 0 where 1/w has an integer part.
 */
final class FloatW extends SegmentStage {
    @Override
    void run(Batch batch, Step step, Primitive p, int start, int end) {
        char[] out = batch.output(step, 0);
        if (!fillIfConstant(p.w, out, start, end)) {
            for (int c = start; c < end; c++) {
                encodeChunk(p.w.at(batch.positions[c]), p.w.dx, out, c);
            }
        }
    }

    private static boolean fillIfConstant(Plane w, char[] out, int start, int end) {
        if (w.isConstant()) {
            Arrays.fill(out, start * LANES, end * LANES, encode(w.origin));
        }
        return w.isConstant();
    }

    private static void encodeChunk(long first, long dx, char[] out, int c) {
        for (int lane = 0; lane < LANES; lane++) {
            out[c * LANES + lane] = encode(first + lane * dx);
        }
    }

    private static char encode(long w) {
        int zeros = Integer.numberOfLeadingZeros((int) w);
        int encoded = Math.min((zeros << 12 | (~((int) w << zeros) >>> 19 & 0xFFF)) + 1, 0xFFFF);
        return (char) ((w & 0xFFFF_0000_0000L) == 0 ? encoded : 0);
    }

    @Override
    public Stage twin() {
        return Lanes.HOLD_A_CHUNK ? new Twin() : this;
    }

    /** Takes the chunks whose 1/w is a positive int, and lets the conversion to float count the zeros. */
    private static final class Twin extends SegmentStage {
        /** Less a float's top 21 bits, gives the result. */
        private static final int BIAS = (127 + 32) << 12;

        @Override
        void run(Batch batch, Step step, Primitive p, int start, int end) {
            char[] out = batch.output(step, 0);
            if (!fillIfConstant(p.w, out, start, end) && !encodeAll(batch.positions, p.w, out, start, end)) {
                for (int c = start; c < end; c++) {
                    long first = p.w.at(batch.positions[c]);
                    if (!isInRange(first | (first + (LANES - 1) * p.w.dx) | Math.abs(p.w.dx))) {
                        encodeChunk(first, p.w.dx, out, c);
                    }
                }
            }
        }

        private static boolean isInRange(long bits) {
            return bits >>> 31 == 0;
        }

        /** Returns whether all the chunks were in range. */
        private static boolean encodeAll(int[] positions, Plane plane, char[] out, int start, int end) {
            long origin = plane.origin, dx = plane.dx, dy = plane.dy, across = (LANES - 1) * dx, seen = Math.abs(dx);
            IntVector ramp = Lanes.NUMBERS.mul((int) dx);
            for (int c = start, one = Lanes.unknown(1); c < end; c += one) {
                long first = origin + Position.x(positions[c]) * dx + Position.y(positions[c]) * dy;
                seen |= first | (first + across);
                IntVector w = ramp.add((int) first);
                // Clearing the bit 24 places below the leading one makes the conversion round down.
                IntVector bits = w.lanewise(AND_NOT, w.lanewise(LSHR, 24))
                        .convert(I2F, 0)
                        .reinterpretAsInts();
                IntVector encoded = IntVector.broadcast(INTS, BIAS)
                        .sub(bits.lanewise(LSHR, 11))
                        .min(0xFFFF);
                ((ShortVector) encoded.convertShape(I2S, CHUNK_SHORTS, 0)).intoCharArray(out, c * LANES);
            }
            return isInRange(seen);
        }
    }
}
