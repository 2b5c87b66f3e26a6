package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jglide.voodoo.raster.stage.Lanes.HIGH_HALF;
import static jglide.voodoo.raster.stage.Lanes.INTS;
import static jglide.voodoo.raster.stage.Lanes.SHORT_STEP;

import jdk.incubator.vector.IntVector;
import jglide.api.register.Parameter;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Step;

/** Outputs iterated red, green and blue. */
final class IterateColor extends Stage {
    private static final int RED = 3 * Parameter.RED, GREEN = 3 * Parameter.GREEN, BLUE = 3 * Parameter.BLUE;

    @Override
    public void run(Batch batch, Step step) {
        Iterators.iterate(batch, RED, 8, batch.output(step, 0));
        Iterators.iterate(batch, GREEN, 8, batch.output(step, 1));
        Iterators.iterate(batch, BLUE, 8, batch.output(step, 2));
    }

    @Override
    public Stage twin() {
        return new Twin();
    }

    /** Iterates first, and then narrows whole planes, since 16-bit lanes do that twice as fast. */
    private static final class Twin extends Stage {
        @Override
        public void run(Batch batch, Step step) {
            if (Iterators.isFlat(batch, RED, BLUE)) {
                IterateAlpha.Twin.fill(batch, RED, batch.output(step, 0));
                IterateAlpha.Twin.fill(batch, GREEN, batch.output(step, 1));
                IterateAlpha.Twin.fill(batch, BLUE, batch.output(step, 2));
                return;
            }
            iterate(batch, batch.output(step, 0), batch.output(step, 1), batch.output(step, 2));
            for (int channel = 0; channel < 3; channel++) {
                IterateAlpha.Twin.narrow(batch.output(step, channel), batch.lanes());
            }
        }

        private static void iterate(Batch batch, char[] reds, char[] greens, char[] blues) {
            int[] places = batch.places;
            for (int segment = 0, i = 0, lanes = Loops.unknown(SHORT_STEP); segment < batch.segments; segment++) {
                int[] planes = batch.primitive(segment).planes;
                int bY = planes[BLUE + 2], bX = planes[BLUE + 1], b = planes[BLUE];
                int gY = planes[GREEN + 2], gX = planes[GREEN + 1], g = planes[GREEN];
                int rY = planes[RED + 2], rX = planes[RED + 1], r = planes[RED];
                int end = batch.end(segment);
                do {
                    IntVector place = IntVector.fromArray(INTS, places, i >> 1),
                            x = place.and(0xFFFF),
                            y = place.lanewise(ASHR, 16);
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
                    i += lanes;
                } while (i < end);
                i = end;
            }
        }
    }
}
