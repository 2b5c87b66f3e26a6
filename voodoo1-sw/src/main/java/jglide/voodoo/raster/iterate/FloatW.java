package jglide.voodoo.raster.iterate;

import static jdk.incubator.vector.VectorOperators.AND_NOT;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.I2F;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jglide.voodoo.raster.batch.Vectors.INTS;

import java.util.Arrays;
import jdk.incubator.vector.IntVector;
import jglide.voodoo.raster.batch.Batch;
import jglide.voodoo.raster.batch.Kernel;
import jglide.voodoo.raster.batch.SegmentBounds;
import jglide.voodoo.raster.batch.Signal;
import jglide.voodoo.raster.batch.Stage;
import jglide.voodoo.raster.primitive.Plane;
import jglide.voodoo.raster.primitive.Position;
import jglide.voodoo.raster.primitive.Primitive;

/**
 * Iterates W to the 16-bit float that the W buffer and the fog table use: four bits that count the leading zeros of 1/W's
 * fraction, then its next twelve bits inverted, plus one. It is 0 where 1/W has an integer part.
 */
public final class FloatW extends Stage {
    public final Signal value = output();

    @Override
    public void run(Batch batch) {
        for (int segment = 0, start = 0; segment < batch.segments; start = batch.end(segment++)) {
            encode(batch, batch.primitive(segment).w, start, batch.end(segment));
        }
    }

    private void encode(Batch batch, Plane w, int start, int end) {
        char[] out = batch.values(value);
        if (w.isConstant()) {
            Arrays.fill(out, start, end, encode(w.origin));
            return;
        }
        for (int i = start; i < end; i++) {
            out[i] = encode(w.at(batch.position(i)));
        }
    }

    private static char encode(long w) {
        int zeros = Integer.numberOfLeadingZeros((int) w);
        return (w & 0xFFFF_0000_0000L) != 0
                ? 0
                : (char) Math.min(((zeros + 2) << 12) - ((int) w << zeros >>> 19), 0xFFFF);
    }

    @Override
    public Kernel vectorForm() {
        return new VectorForm();
    }

    /** Lets the conversion to float count the zeros, where 1/W fits a positive int. */
    private final class VectorForm implements Kernel {
        /** The result is this less a float's top 21 bits. */
        private static final int BIAS = (127 + 32) << 12;

        @Override
        public void run(Batch batch) {
            for (int segment = 0, start = 0; segment < batch.segments; start = batch.end(segment++)) {
                Primitive p = batch.primitive(segment);
                int end = batch.end(segment);
                SegmentBounds bounds = batch.bounds.set(batch, p, start, end);
                if (bounds.most(p.w) < Integer.MAX_VALUE && bounds.least(p.w, p) >= 1) {
                    convert(batch, p.w, start, end);
                } else {
                    encode(batch, p.w, start, end);
                }
            }
        }

        @Override
        public void idle(Batch empty) {
            convert(empty, empty.primitive(0).w, 0, 0);
        }

        private void convert(Batch batch, Plane w, int start, int end) {
            int[] pairPositions = batch.pairPositions;
            char[] out = batch.values(value);
            int origin = (int) w.origin, dx = (int) w.dx, perRow = Position.rowFactor(dx, (int) w.dy);
            for (int i = start, step = batch.vectorLanes; i < end; i += step) {
                IntVector position = IntVector.fromArray(INTS, pairPositions, i >> 1);
                IntVector even = position.mul(dx)
                        .add(position.lanewise(ASHR, 16).mul(perRow))
                        .add(origin);
                IntVector odd = even.add(dx), bias = IntVector.broadcast(INTS, BIAS);
                // Clearing the bit 24 places below the leading one makes the conversion round down.
                even = even.lanewise(AND_NOT, even.lanewise(LSHR, 24))
                        .convert(I2F, 0)
                        .reinterpretAsInts();
                odd = odd.lanewise(AND_NOT, odd.lanewise(LSHR, 24))
                        .convert(I2F, 0)
                        .reinterpretAsInts();
                even = bias.sub(even.lanewise(LSHR, 11)).min(0xFFFF);
                odd = bias.sub(odd.lanewise(LSHR, 11)).min(0xFFFF);
                even.and(0xFFFF)
                        .or(odd.lanewise(LSHL, 16))
                        .reinterpretAsShorts()
                        .intoCharArray(out, i);
            }
        }
    }
}
