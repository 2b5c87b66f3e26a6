package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jglide.voodoo.raster.data.Batch.LANES;
import static jglide.voodoo.raster.stage.Lanes.EVEN_NUMBERS;
import static jglide.voodoo.raster.stage.Lanes.HIGH_HALF;
import static jglide.voodoo.raster.stage.Lanes.SHORTS;
import static jglide.voodoo.raster.stage.Lanes.SHORT_STEP;

import java.util.Arrays;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Position;
import jglide.voodoo.raster.data.Step;
import jglide.voodoo.register.Parameter;

/** Outputs iterated alpha. */
final class IterateAlpha extends Stage {
    private static final int ALPHA = 3 * Parameter.ALPHA;

    @Override
    public void run(Batch batch, Step step) {
        iterate(batch, ALPHA, batch.output(step, 0));
    }

    /** Iterates any channel, whose plane starts at the given slot. */
    static void iterate(Batch batch, int slot, char[] out) {
        boolean flat = isFlat(batch, slot, slot);
        for (int segment = 0, start = 0; segment < batch.segments; segment++) {
            int[] planes = batch.primitive(segment).planes;
            int origin = planes[slot], dx = planes[slot + 1], dy = planes[slot + 2], end = batch.segmentEnds[segment];
            if (flat) {
                Arrays.fill(out, start * LANES, end * LANES, (char) (Iterators.color(origin) << 8));
            } else {
                for (int c = start; c < end; c++) {
                    Iterators.ramp(Position.at(batch.positions[c], origin, dx, dy), dx, 8, out, c * LANES);
                }
            }
            start = end;
        }
        if (!flat) {
            Iterators.narrowColors(out, batch.lanes());
        }
    }

    /** Returns whether the channels from one slot to another are constant in each primitive, as in sprites. */
    static boolean isFlat(Batch batch, int firstSlot, int lastSlot) {
        int steps = 0;
        for (int segment = 0; segment < batch.segments && steps == 0; segment++) {
            int[] planes = batch.primitive(segment).planes;
            for (int slot = firstSlot; slot <= lastSlot; slot += 3) {
                steps |= planes[slot + 1] | planes[slot + 2];
            }
        }
        return steps == 0;
    }

    @Override
    public Stage twin() {
        return new Twin(this);
    }

    static final class Twin extends Stage {
        private final Stage plain;

        Twin(Stage plain) {
            this.plain = plain;
        }

        @Override
        public void run(Batch batch, Step step) {
            if (isFlat(batch, ALPHA, ALPHA)) {
                plain.run(batch, step);
            } else {
                iterate(batch, batch.output(step, 0));
                narrow(batch.output(step, 0), batch.lanes());
            }
        }

        private static void iterate(Batch batch, char[] out) {
            int[] positions = batch.positions;
            for (int segment = 0, c = 0, one = Lanes.unknown(1); segment < batch.segments; segment += one) {
                int[] planes = batch.primitive(segment).planes;
                int dy = planes[ALPHA + 2] << 8,
                        dx = planes[ALPHA + 1] << 8,
                        origin = planes[ALPHA] << 8,
                        end = batch.segmentEnds[segment];
                IntVector even = EVEN_NUMBERS.mul(dx), odd = even.add(dx);
                do {
                    int first = origin + (char) positions[c] * dx + (positions[c] >> 16) * dy;
                    even.add(first)
                            .lanewise(LSHR, 16)
                            .or(odd.add(first).and(HIGH_HALF))
                            .reinterpretAsShorts()
                            .intoCharArray(out, c * LANES);
                    c += one;
                } while (c < end);
            }
        }

        /** Makes a channel of iterators in 12.4. */
        static void narrow(char[] plane, int end) {
            for (int i = 0, lanes = Lanes.unknown(SHORT_STEP); i < end; i += lanes) {
                ShortVector level = ShortVector.fromCharArray(SHORTS, plane, i).and((short) -16);
                level.blend((short) 0, level.eq((short) -16))
                        .blend((short) 0xFF0, level.eq((short) 0x1000))
                        .lanewise(LSHL, 4)
                        .intoCharArray(plane, i);
            }
        }
    }
}
