package jglide.voodoo.raster.iterate;

import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jglide.voodoo.raster.batch.Vectors.INTS;

import jdk.incubator.vector.IntVector;
import jglide.api.register.Parameter;
import jglide.voodoo.raster.batch.Batch;
import jglide.voodoo.raster.batch.Kernel;
import jglide.voodoo.raster.batch.Signal;
import jglide.voodoo.raster.batch.Stage;
import jglide.voodoo.raster.primitive.Position;
import jglide.voodoo.raster.primitive.Primitive;

/** Iterates Z to 16 bits, or a colour parameter to a channel. */
public final class Iterate extends Stage {
    /** The {@link Parameter}. */
    public final int parameter;

    public final Signal value = output();
    private final int bits;

    public Iterate(int parameter) {
        this.parameter = parameter;
        bits = parameter == Parameter.Z ? 16 : 8;
    }

    /**
     * Keeps the low bits of an iterator's signed integer part. The chip takes one step past either end of the range for
     * that end, and lets anything further wrap.
     */
    static int narrow(int integer, int bits) {
        return (integer == -1 ? 0 : integer == 1 << bits ? -1 : integer) & ((1 << bits) - 1);
    }

    static void iterate(Batch batch, int parameter, int bits, char[] out) {
        for (int segment = 0, i = 0; segment < batch.segments; segment++) {
            Primitive p = batch.primitive(segment);
            int origin = p.origin(parameter), dx = p.dx(parameter), dy = p.dy(parameter);
            for (int end = batch.end(segment); i < end; i += 2) {
                int position = batch.pairPositions[i >> 1];
                int even = origin + Position.x(position) * dx + Position.y(position) * dy;
                out[i] = (char) (narrow(even >> (28 - bits), bits) << (16 - bits));
                out[i + 1] = (char) (narrow((even + dx) >> (28 - bits), bits) << (16 - bits));
            }
        }
    }

    @Override
    public void run(Batch batch) {
        iterate(batch, parameter, bits, batch.values(value));
    }

    @Override
    public Kernel vectorForm() {
        return new VectorForm();
    }

    private final class VectorForm implements Kernel {
        @Override
        public void run(Batch batch) {
            char[] out = batch.values(value);
            int[] pairPositions = batch.pairPositions;
            int fractionBits = 28 - bits, above = 1 << bits;
            for (int segment = 0, i = 0, step = batch.vectorLanes; segment < batch.segments; segment++) {
                Primitive p = batch.primitive(segment);
                int dy = p.dy(parameter), dx = p.dx(parameter), origin = p.origin(parameter);
                int perRow = Position.rowFactor(dx, dy), end = batch.end(segment);
                do {
                    IntVector position = IntVector.fromArray(INTS, pairPositions, i >> 1);
                    IntVector first = position.mul(dx)
                            .add(position.lanewise(ASHR, 16).mul(perRow))
                            .add(origin);
                    IntVector even = first.lanewise(ASHR, fractionBits),
                            odd = first.add(dx).lanewise(ASHR, fractionBits);
                    even = even.blend(0, even.eq(-1)).blend(-1, even.eq(above));
                    odd = odd.blend(0, odd.eq(-1)).blend(-1, odd.eq(above));
                    even.and(0xFFFF)
                            .or(odd.lanewise(LSHL, 16))
                            .reinterpretAsShorts()
                            .lanewise(LSHL, 16 - bits)
                            .intoCharArray(out, i);
                    i += step;
                } while (i < end);
                i = end;
            }
        }
    }
}
