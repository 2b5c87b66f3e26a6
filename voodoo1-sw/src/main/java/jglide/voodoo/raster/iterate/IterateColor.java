package jglide.voodoo.raster.iterate;

import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jglide.voodoo.raster.batch.Vectors.HIGH_HALF;
import static jglide.voodoo.raster.batch.Vectors.INTS;
import static jglide.voodoo.raster.batch.Vectors.SHORTS;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jglide.api.register.Parameter;
import jglide.voodoo.raster.batch.Batch;
import jglide.voodoo.raster.batch.Kernel;
import jglide.voodoo.raster.batch.Signal;
import jglide.voodoo.raster.batch.Stage;
import jglide.voodoo.raster.primitive.Primitive;

/** Iterates red, green and blue. One pass for the three is quicker for small triangles than an {@link Iterate} for each. */
public final class IterateColor extends Stage {
    public final Signal red = output(), green = output(), blue = output();

    @Override
    public void run(Batch batch) {
        Iterate.iterate(batch, Parameter.RED, 8, batch.values(red));
        Iterate.iterate(batch, Parameter.GREEN, 8, batch.values(green));
        Iterate.iterate(batch, Parameter.BLUE, 8, batch.values(blue));
    }

    @Override
    public Kernel vectorForm() {
        return new VectorForm();
    }

    /** Iterates first and then narrows whole signals, since 16-bit lanes do that twice as fast. */
    private final class VectorForm implements Kernel {
        @Override
        public void run(Batch batch) {
            iterate(batch, batch.values(red), batch.values(green), batch.values(blue));
            for (int channel = 0; channel < 3; channel++) {
                narrow(batch, batch.values(outputs().get(channel)));
            }
        }

        /** Outputs 12.4. */
        private static void iterate(Batch batch, char[] reds, char[] greens, char[] blues) {
            int[] pairPositions = batch.pairPositions;
            for (int segment = 0, i = 0, step = batch.vectorLanes; segment < batch.segments; segment++) {
                Primitive p = batch.primitive(segment);
                int bY = p.dy(Parameter.BLUE), bX = p.dx(Parameter.BLUE), b = p.origin(Parameter.BLUE);
                int gY = p.dy(Parameter.GREEN), gX = p.dx(Parameter.GREEN), g = p.origin(Parameter.GREEN);
                int rY = p.dy(Parameter.RED), rX = p.dx(Parameter.RED), r = p.origin(Parameter.RED);
                int end = batch.end(segment);
                do {
                    IntVector position = IntVector.fromArray(INTS, pairPositions, i >> 1);
                    IntVector x = position.and(0xFFFF), y = position.lanewise(ASHR, 16);
                    IntVector red = x.mul(rX).add(y.mul(rY)).add(r);
                    red.lanewise(LSHR, 16)
                            .or(red.add(rX).and(HIGH_HALF))
                            .reinterpretAsShorts()
                            .intoCharArray(reds, i);
                    IntVector green = x.mul(gX).add(y.mul(gY)).add(g);
                    green.lanewise(LSHR, 16)
                            .or(green.add(gX).and(HIGH_HALF))
                            .reinterpretAsShorts()
                            .intoCharArray(greens, i);
                    IntVector blue = x.mul(bX).add(y.mul(bY)).add(b);
                    blue.lanewise(LSHR, 16)
                            .or(blue.add(bX).and(HIGH_HALF))
                            .reinterpretAsShorts()
                            .intoCharArray(blues, i);
                    i += step;
                } while (i < end);
                i = end;
            }
        }

        private static void narrow(Batch batch, char[] values) {
            for (int i = 0, end = batch.lanes, step = batch.vectorLanes; i < end; i += step) {
                ShortVector integer =
                        ShortVector.fromCharArray(SHORTS, values, i).lanewise(ASHR, 4);
                integer.blend((short) 0, integer.eq((short) -1))
                        .blend((short) 255, integer.eq((short) 256))
                        .lanewise(LSHL, 8)
                        .intoCharArray(values, i);
            }
        }
    }
}
