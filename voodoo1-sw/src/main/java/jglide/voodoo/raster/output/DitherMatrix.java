package jglide.voodoo.raster.output;

import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;
import static jglide.voodoo.raster.batch.Vectors.INTS;

import jdk.incubator.vector.IntVector;
import jglide.voodoo.raster.batch.Batch;
import jglide.voodoo.raster.batch.Kernel;
import jglide.voodoo.raster.batch.Signal;
import jglide.voodoo.raster.batch.Stage;
import jglide.voodoo.raster.primitive.Position;

/** Outputs each lane's entry of an ordered dither matrix, {@linkplain Dithering#SHIFT scaled}. */
public final class DitherMatrix extends Stage {
    public final Signal entry = output();
    private final boolean is2x2;

    /** The entries of four rows of four. */
    private final char[] matrix = new char[16];

    public DitherMatrix(boolean is2x2) {
        this.is2x2 = is2x2;
        for (int i = 0; i < matrix.length; i++) {
            matrix[i] = (char) (Dithering.entry(is2x2, i, i >> 2) << Dithering.SHIFT);
        }
    }

    @Override
    public void run(Batch batch) {
        char[] out = batch.values(entry);
        for (int i = 0; i < batch.lanes; i += 2) {
            int position = batch.pairPositions[i >> 1], row = (Position.y(position) & 3) << 2;
            out[i] = matrix[row | (position & 3)];
            out[i + 1] = matrix[row | ((position + 1) & 3)];
        }
    }

    @Override
    public Kernel vectorForm() {
        return new VectorForm();
    }

    /** Computes both lanes of a pair at once. A product moves two bits of a coordinate to their two places in the entry. */
    private final class VectorForm implements Kernel {
        private static final int BOTH = 0x10001, SCALED = BOTH << Dithering.SHIFT;
        private final int fromDiagonal = (is2x2 ? 8 : 10) * SCALED, fromRow = (is2x2 ? 4 : 5) * SCALED;
        private final int always = (is2x2 ? 2 : 0) * SCALED;

        @Override
        public void run(Batch batch) {
            char[] out = batch.values(entry);
            int[] pairPositions = batch.pairPositions;
            for (int i = 0, end = batch.lanes, step = batch.vectorLanes; i < end; i += step) {
                IntVector position = IntVector.fromArray(INTS, pairPositions, i >> 1);
                IntVector x = position.and(3).mul(BOTH).add(1 << 16),
                        y = position.lanewise(LSHR, 16).and(3).mul(BOTH);
                IntVector diagonal = x.lanewise(XOR, y)
                        .and(3 * BOTH)
                        .mul(9 << Dithering.SHIFT)
                        .and(fromDiagonal);
                IntVector row = y.mul(9 << (Dithering.SHIFT - 1)).and(fromRow);
                diagonal.or(row).or(always).reinterpretAsShorts().intoCharArray(out, i);
            }
        }
    }
}
