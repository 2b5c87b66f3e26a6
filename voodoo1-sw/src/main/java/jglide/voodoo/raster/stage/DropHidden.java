package jglide.voodoo.raster.stage;

import static jglide.voodoo.raster.data.Batch.LANES;

import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Position;
import jglide.voodoo.raster.data.Step;

/**
 * Drops the chunks and segments that cover nothing and trims the others, unless too few lanes would go to pay. It moves
 * its input along with them; any other plane is now void. The setting is about how many lanes must go for each chunk.
 */
final class DropHidden extends Stage {
    private final Stage place;

    DropHidden(Stage place) {
        this.place = place;
    }

    @Override
    public void run(Batch batch, Step step) {
        if (batch.lanes() - batch.covered <= step.settings[0] * batch.chunkCount) {
            return;
        }
        dropSegments(batch, dropChunks(batch));
        place.run(batch, step);
        if (step.inputs[0] != Batch.ZEROS) {
            move(batch.input(step, 0), batch.ints, batch.spare(), batch.starts, batch.chunkCount);
            batch.replaceInput(step);
        }
    }

    /** Leaves the old first lane of each chunk in {@link Batch#ints}, and returns how many are kept up to each old chunk. */
    private static int[] dropChunks(Batch batch) {
        int[] masks = batch.masks,
                positions = batch.positions,
                starts = batch.starts,
                sources = batch.ints,
                keptUpTo = batch.notes;
        int kept = 0, lastStart = Math.abs(batch.rowStride) - LANES;
        for (int c = 0, count = batch.chunkCount; c < count; c++) {
            int mask = masks[c], position = positions[c];
            int trimmed = Math.min(Integer.numberOfTrailingZeros(mask), lastStart - Position.x(position));
            masks[kept] = mask >>> trimmed;
            positions[kept] = position + trimmed;
            sources[kept] = starts[c] + trimmed;
            kept += -mask >>> 31;
            keptUpTo[c] = kept;
        }
        batch.chunkCount = kept;
        return keptUpTo;
    }

    private static void dropSegments(Batch batch, int[] keptUpTo) {
        int segments = 0;
        for (int segment = 0, start = 0; segment < batch.segments; segment++) {
            int end = keptUpTo[batch.segmentEnds[segment] - 1];
            batch.segmentEnds[segments] = end;
            batch.segmentPrimitives[segments] = batch.segmentPrimitives[segment];
            segments += (start - end) >>> 31;
            start = end;
        }
        batch.segments = segments;
    }

    private static void move(char[] from, int[] sources, char[] to, int[] starts, int count) {
        for (int c = 0; c < count; c++) {
            System.arraycopy(from, sources[c], to, starts[c], LANES);
        }
    }

    @Override
    public Stage twin() {
        return new DropHidden(place.twin());
    }
}
