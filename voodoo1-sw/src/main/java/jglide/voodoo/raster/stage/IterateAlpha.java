package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jglide.voodoo.raster.stage.Lanes.HIGH_HALF;
import static jglide.voodoo.raster.stage.Lanes.INTS;
import static jglide.voodoo.raster.stage.Lanes.SHORTS;
import static jglide.voodoo.raster.stage.Lanes.SHORT_STEP;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jglide.api.register.Parameter;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Step;

/** Outputs iterated alpha. */
final class IterateAlpha extends Stage {
    private static final int ALPHA = 3 * Parameter.ALPHA;

    @Override
    public void run(Batch batch, Step step) {
        Iterators.iterate(batch, ALPHA, 8, batch.output(step, 0));
    }

    @Override
    public Stage twin() {
        return new Twin();
    }

    static final class Twin extends Stage {
        @Override
        public void run(Batch batch, Step step) {
            if (Iterators.isFlat(batch, ALPHA, ALPHA)) {
                fill(batch, ALPHA, batch.output(step, 0));
            } else {
                iterate(batch, batch.output(step, 0));
                narrow(batch.output(step, 0), batch.lanes());
            }
        }

        /** Fills a channel that is flat. */
        static void fill(Batch batch, int slot, char[] out) {
            for (int segment = 0, i = 0, lanes = Loops.unknown(SHORT_STEP); segment < batch.segments; segment++) {
                ShortVector value = ShortVector.broadcast(
                        SHORTS, (short) Iterators.toLane(batch.primitive(segment).planes[slot], 8));
                int end = batch.end(segment);
                do {
                    value.intoCharArray(out, i);
                    i += lanes;
                } while (i < end);
                i = end;
            }
        }

        private static void iterate(Batch batch, char[] out) {
            int[] places = batch.places;
            for (int segment = 0, i = 0, lanes = Loops.unknown(SHORT_STEP); segment < batch.segments; segment++) {
                int[] planes = batch.primitive(segment).planes;
                int dy = planes[ALPHA + 2], dx = planes[ALPHA + 1], origin = planes[ALPHA];
                int end = batch.end(segment);
                do {
                    IntVector place = IntVector.fromArray(INTS, places, i >> 1);
                    IntVector even = place.and(0xFFFF)
                            .mul(dx)
                            .add(place.lanewise(ASHR, 16).mul(dy))
                            .add(origin);
                    even.lanewise(LSHR, 16)
                            .or(even.add(dx).and(HIGH_HALF))
                            .reinterpretAsShorts()
                            .intoCharArray(out, i);
                    i += lanes;
                } while (i < end);
                i = end;
            }
        }

        /** Makes a channel of iterators in 12.4. */
        static void narrow(char[] plane, int end) {
            for (int i = 0; i < end; i += SHORT_STEP) {
                ShortVector level = ShortVector.fromCharArray(SHORTS, plane, i).and((short) -16);
                level.blend((short) 0, level.eq((short) -16))
                        .blend((short) 0xFF0, level.eq((short) 0x1000))
                        .lanewise(LSHL, 4)
                        .intoCharArray(plane, i);
            }
        }
    }
}
