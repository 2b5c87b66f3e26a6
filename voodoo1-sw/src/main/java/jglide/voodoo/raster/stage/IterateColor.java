package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.I2S;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jglide.voodoo.raster.data.Batch.LANES;
import static jglide.voodoo.raster.stage.Lanes.CHUNK_SHORTS;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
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
        return Lanes.HOLD_A_CHUNK ? new Twin(this) : this;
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
                int bY = planes[BLUE + 2],
                        bX = planes[BLUE + 1],
                        b = planes[BLUE],
                        gY = planes[GREEN + 2],
                        gX = planes[GREEN + 1],
                        g = planes[GREEN];
                int rY = planes[RED + 2], rX = planes[RED + 1], r = planes[RED], end = batch.segmentEnds[segment];
                IntVector redRamp = Lanes.NUMBERS.mul(rX),
                        greenRamp = Lanes.NUMBERS.mul(gX),
                        blueRamp = Lanes.NUMBERS.mul(bX);
                do {
                    int x = (char) positions[c], y = positions[c] >> 16;
                    ((ShortVector) redRamp.add(r + x * rX + y * rY)
                                    .lanewise(LSHR, 8)
                                    .convertShape(I2S, CHUNK_SHORTS, 0))
                            .intoCharArray(reds, c * LANES);
                    ((ShortVector) greenRamp
                                    .add(g + x * gX + y * gY)
                                    .lanewise(LSHR, 8)
                                    .convertShape(I2S, CHUNK_SHORTS, 0))
                            .intoCharArray(greens, c * LANES);
                    ((ShortVector) blueRamp.add(b + x * bX + y * bY)
                                    .lanewise(LSHR, 8)
                                    .convertShape(I2S, CHUNK_SHORTS, 0))
                            .intoCharArray(blues, c * LANES);
                    c += one;
                } while (c < end);
            }
        }
    }
}
