package jglide.voodoo.raster.stage;

import static jglide.voodoo.raster.data.Batch.LANES;
import static jglide.voodoo.raster.stage.Lanes.CHUNK_SHORTS;

import jdk.incubator.vector.ShortVector;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Dithering;
import jglide.voodoo.raster.data.Position;
import jglide.voodoo.raster.data.Step;
import jglide.voodoo.register.FbzMode;

/** Outputs each lane's entry of the dither matrix, {@linkplain Dithering#SHIFT scaled}. The setting is {@code fbzMode}. */
final class DitherValues extends Stage {
    private static final int ROW = 16, MATRIX = 4 * ROW;

    /** The 4 x 4 matrix and then the 2 x 2, with rows long enough for a chunk to start in any column. */
    private static final char[] MATRICES = new char[2 * MATRIX];

    static {
        for (int i = 0; i < MATRICES.length; i++) {
            MATRICES[i] = (char) (Dithering.entry(FbzMode.DITHER_2X2.of(i / MATRIX), i, i / ROW) << Dithering.SHIFT);
        }
    }

    private static int start(int matrix, int position) {
        return (matrix & MATRIX) + (Position.y(position) & 3) * ROW + (Position.x(position) & 3);
    }

    @Override
    public void run(Batch batch, Step step) {
        char[] out = batch.output(step, 0);
        int matrix = FbzMode.DITHER_2X2.get(step.settings[0]) * MATRIX;
        for (int c = 0; c < batch.chunkCount; c++) {
            System.arraycopy(MATRICES, start(matrix, batch.positions[c]), out, c * LANES, LANES);
        }
    }

    @Override
    public Stage twin() {
        return new Twin();
    }

    private static final class Twin extends Stage {
        @Override
        public void run(Batch batch, Step step) {
            char[] out = batch.output(step, 0);
            int[] positions = batch.positions;
            int matrix = FbzMode.DITHER_2X2.get(step.settings[0]) * MATRIX;
            for (int c = 0, count = batch.chunkCount; c < count; c++) {
                int start = start(matrix, positions[c]);
                ShortVector.fromCharArray(CHUNK_SHORTS, MATRICES, start).intoCharArray(out, c * LANES);
            }
        }
    }
}
