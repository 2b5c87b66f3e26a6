package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.LSHR;
import static jglide.voodoo.raster.stage.Lanes.HOLD_A_CHUNK;
import static jglide.voodoo.raster.stage.Lanes.INTS;
import static jglide.voodoo.raster.stage.Lanes.INT_STEP;
import static jglide.voodoo.raster.stage.Lanes.SHORT_STEP;

import java.util.Arrays;
import jdk.incubator.vector.IntVector;
import jglide.api.register.FbzMode;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Dithering;
import jglide.voodoo.raster.data.Step;

/** Outputs each lane's entry of the dither matrix, {@linkplain Dithering#SHIFT scaled}. The setting is {@code fbzMode}. */
final class DitherValues extends Stage {
    private static final int ENTRIES = 16, MATRIX = 2 * ENTRIES;

    /** The 4 x 4 matrix and then the 2 x 2, each twice over. An entry has its right neighbour in its high half. */
    private static final int[] MATRICES = new int[2 * MATRIX];

    static {
        Arrays.setAll(MATRICES, i -> {
            int mode = FbzMode.DITHER_2X2.of(i / MATRIX);
            return (Dithering.entry(mode, i + 1, i / 4) << 16 | Dithering.entry(mode, i, i / 4)) << Dithering.SHIFT;
        });
    }

    @Override
    public void run(Batch batch, Step step) {
        char[] out = batch.output(step, 0);
        int[] places = batch.places;
        int matrix = FbzMode.DITHER_2X2.get(step.settings[0]) * MATRIX;
        for (int pair = 0, end = batch.lanes() >> 1; pair < end; pair++) {
            int both = MATRICES[(matrix & MATRIX) | (places[pair] >> 14 & 12) | (places[pair] & 3)];
            out[2 * pair] = (char) both;
            out[2 * pair + 1] = (char) (both >> 16);
        }
    }

    @Override
    public Stage twin() {
        return HOLD_A_CHUNK ? new Twin() : this;
    }

    private static final class Twin extends Stage {
        @Override
        public void run(Batch batch, Step step) {
            char[] out = batch.output(step, 0);
            int[] places = batch.places;
            int matrix = FbzMode.DITHER_2X2.get(step.settings[0]) * MATRIX;
            IntVector first = IntVector.fromArray(INTS, MATRICES, matrix),
                    second = IntVector.fromArray(INTS, MATRICES, matrix + INT_STEP);
            for (int i = 0, end = batch.lanes(); i < end; i += SHORT_STEP) {
                IntVector place = IntVector.fromArray(INTS, places, i >> 1);
                place.lanewise(LSHR, 14)
                        .or(place.and(3))
                        .selectFrom(first, second)
                        .reinterpretAsShorts()
                        .intoCharArray(out, i);
            }
        }
    }
}
