package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jglide.voodoo.raster.stage.Lanes.INTS;
import static jglide.voodoo.raster.stage.Lanes.SHORT_STEP;

import jdk.incubator.vector.IntVector;
import jglide.api.register.Parameter;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Step;

/** Outputs Z, narrowed from 20.12 to 16 bits. */
final class IterateZ extends Stage {
    private static final int Z = 3 * Parameter.Z;

    @Override
    public void run(Batch batch, Step step) {
        Iterators.iterate(batch, Z, 16, batch.output(step, 0));
    }

    @Override
    public Stage twin() {
        return new Twin();
    }

    private static final class Twin extends Stage {
        @Override
        public void run(Batch batch, Step step) {
            char[] out = batch.output(step, 0);
            int[] places = batch.places;
            for (int segment = 0, i = 0, lanes = Loops.unknown(SHORT_STEP); segment < batch.segments; segment++) {
                int[] planes = batch.primitive(segment).planes;
                int dx = planes[Z + 1], dy = planes[Z + 2], origin = planes[Z], end = batch.end(segment);
                do {
                    IntVector place = IntVector.fromArray(INTS, places, i >> 1);
                    IntVector z = place.and(0xFFFF)
                            .mul(dx)
                            .add(place.lanewise(ASHR, 16).mul(dy))
                            .add(origin);
                    IntVector even = z.lanewise(ASHR, 12), odd = z.add(dx).lanewise(ASHR, 12);
                    even = even.blend(0, even.eq(-1)).blend(-1, even.eq(1 << 16));
                    odd = odd.blend(0, odd.eq(-1)).blend(-1, odd.eq(1 << 16));
                    even.and(0xFFFF)
                            .or(odd.lanewise(LSHL, 16))
                            .reinterpretAsShorts()
                            .intoCharArray(out, i);
                    i += lanes;
                } while (i < end);
                i = end;
            }
        }
    }
}
