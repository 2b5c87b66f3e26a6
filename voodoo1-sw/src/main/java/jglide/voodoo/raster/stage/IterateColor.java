package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.LSHR;
import static jglide.voodoo.raster.data.Batch.LANES;
import static jglide.voodoo.raster.stage.Lanes.EVEN_NUMBERS;
import static jglide.voodoo.raster.stage.Lanes.HIGH_HALF;

import jdk.incubator.vector.IntVector;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Step;
import jglide.voodoo.register.Parameter;

/** Outputs iterated red, green and blue. */
final class IterateColor extends Stage {
    private static final int RED = 3 * Parameter.RED, GREEN = 3 * Parameter.GREEN, BLUE = 3 * Parameter.BLUE;

    @Override
    public void run(Batch batch, Step step) {
        IterateAlpha.iterate(batch, RED, batch.output(step, 0));
        IterateAlpha.iterate(batch, GREEN, batch.output(step, 1));
        IterateAlpha.iterate(batch, BLUE, batch.output(step, 2));
    }

    @Override
    public Stage twin() {
        return new Twin(this);
    }

    /** Iterates first, and then narrows whole planes, since 16-bit lanes do that twice as fast. */
    private static final class Twin extends Stage {

        private final Stage plain;

        Twin(Stage plain) {
            this.plain = plain;
        }

        @Override
        public void run(Batch batch, Step step) {
            if (IterateAlpha.isFlat(batch, RED, BLUE)) {
                plain.run(batch, step);
                return;
            }
            iterate(batch, batch.output(step, 0), batch.output(step, 1), batch.output(step, 2));
            for (int channel = 0; channel < 3; channel++) {
                IterateAlpha.Twin.narrow(batch.output(step, channel), batch.lanes());
            }
        }

        private static void iterate(Batch batch, char[] reds, char[] greens, char[] blues) {
            int[] positions = batch.positions;
            for (int segment = 0, c = 0, one = Lanes.unknown(1); segment < batch.segments; segment += one) {
                int[] planes = batch.primitive(segment).planes;
                int bY = planes[BLUE + 2] << 8,
                        bX = planes[BLUE + 1] << 8,
                        b = planes[BLUE] << 8,
                        gY = planes[GREEN + 2] << 8,
                        gX = planes[GREEN + 1] << 8,
                        g = planes[GREEN] << 8;
                int rY = planes[RED + 2] << 8,
                        rX = planes[RED + 1] << 8,
                        r = planes[RED] << 8,
                        end = batch.segmentEnds[segment];
                IntVector redEven = EVEN_NUMBERS.mul(rX),
                        greenEven = EVEN_NUMBERS.mul(gX),
                        blueEven = EVEN_NUMBERS.mul(bX);
                IntVector redOdd = redEven.add(rX), greenOdd = greenEven.add(gX), blueOdd = blueEven.add(bX);
                do {
                    int x = (char) positions[c], y = positions[c] >> 16;
                    int red = r + x * rX + y * rY, green = g + x * gX + y * gY, blue = b + x * bX + y * bY;
                    redEven.add(red)
                            .lanewise(LSHR, 16)
                            .or(redOdd.add(red).and(HIGH_HALF))
                            .reinterpretAsShorts()
                            .intoCharArray(reds, c * LANES);
                    greenEven
                            .add(green)
                            .lanewise(LSHR, 16)
                            .or(greenOdd.add(green).and(HIGH_HALF))
                            .reinterpretAsShorts()
                            .intoCharArray(greens, c * LANES);
                    blueEven.add(blue)
                            .lanewise(LSHR, 16)
                            .or(blueOdd.add(blue).and(HIGH_HALF))
                            .reinterpretAsShorts()
                            .intoCharArray(blues, c * LANES);
                    c += one;
                } while (c < end);
            }
        }
    }
}
