package jglide.voodoo.raster.stage;

import static jglide.voodoo.raster.data.Batch.LANES;
import static jglide.voodoo.raster.stage.Lanes.HOLD_A_CHUNK;

import jdk.incubator.vector.IntVector;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Position;
import jglide.voodoo.raster.data.Spans;
import jglide.voodoo.raster.data.Step;

/** Cuts spans into the batch's next chunks, from {@link Spans#next} up to the row that is the setting, or until it is full. */
final class Cut extends Stage {
    @Override
    public void run(Batch batch, Step step) {
        Spans spans = batch.spans;
        int[] positions = batch.positions, masks = batch.masks, starts = spans.starts, ends = spans.ends;
        int row = spans.next, count = batch.chunkCount;
        for (int endRow = step.settings[0]; row < endRow; row++) {
            int length = ends[row] - starts[row], end = count + chunks(length);
            if (end > Batch.MAX_CHUNKS) {
                break;
            }
            int position = Position.of(starts[row], spans.startY + row), c = count;
            // Four at a time, whether needed or not, since the processor cannot predict the length.
            do {
                positions[c + 3] = position + 3 * LANES;
                positions[c] = position;
                positions[c + 1] = position + LANES;
                positions[c + 2] = position + 2 * LANES;
                masks[c + 3] = masks[c + 2] = masks[c + 1] = masks[c] = Batch.ALL_LANES;
                position += 4 * LANES;
                c += 4;
            } while (c < end);
            masks[Math.max(end - 1, count)] = lastMask(length);
            count = end;
        }
        batch.chunkCount = count;
        spans.next = row;
    }

    private static int chunks(int length) {
        return (length + LANES - 1) >> 4;
    }

    private static int lastMask(int length) {
        return Batch.ALL_LANES >> (-length & (LANES - 1));
    }

    @Override
    public Stage twin() {
        return HOLD_A_CHUNK ? new Twin() : this;
    }

    private static final class Twin extends Stage {
        private static final IntVector STARTS =
                IntVector.zero(IntVector.SPECIES_256).addIndex(LANES);

        @Override
        public void run(Batch batch, Step step) {
            Spans spans = batch.spans;
            int[] positions = batch.positions, masks = batch.masks, starts = spans.starts, ends = spans.ends;
            int row = spans.next,
                    count = batch.chunkCount,
                    startY = spans.startY,
                    chunks = Loops.unknown(STARTS.length());
            for (int endRow = step.settings[0]; row < endRow; row++) {
                int length = ends[row] - starts[row], end = count + chunks(length);
                if (end > Batch.MAX_CHUNKS) {
                    break;
                }
                int position = Position.of(starts[row], startY + row), c = count;
                do {
                    STARTS.add(position).intoArray(positions, c);
                    STARTS.broadcast(Batch.ALL_LANES).intoArray(masks, c);
                    position += STARTS.length() * LANES;
                    c += chunks;
                } while (c < end);
                masks[Math.max(end - 1, count)] = lastMask(length);
                count = end;
            }
            batch.chunkCount = count;
            spans.next = row;
        }
    }
}
