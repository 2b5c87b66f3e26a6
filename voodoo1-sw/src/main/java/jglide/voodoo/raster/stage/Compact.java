package jglide.voodoo.raster.stage;

import static jglide.voodoo.raster.data.Batch.CHUNK;
import static jglide.voodoo.raster.stage.Lanes.CHUNK_INTS;

import jdk.incubator.vector.IntVector;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Step;

/** Lists the positions of the covered lanes without gaps, and makes the segments match. */
final class Compact implements Stage {
    @Override
    public void run(Batch batch, Step step) {
        int[] positions = batch.positions();
        int count = 0;
        for (int chunk = 0; chunk < batch.chunks; chunk++) {
            batch.chunkFragments[chunk] = count;
            int position = batch.chunkPositions[chunk], mask = batch.chunkMasks[chunk];
            int lanes = Chunks.lanePositions(position);
            for (int lane = 0; lane < CHUNK; lane++) {
                positions[count] = position + Chunks.LANE_POSITIONS[lanes + lane];
                count += mask >> lane & 1;
            }
        }
        shrinkSegments(batch, count);
    }

    private static void shrinkSegments(Batch batch, int fragments) {
        batch.fragments = fragments;
        batch.chunkFragments[batch.chunks] = fragments;
        int kept = 0, start = 0;
        for (int segment = 0; segment < batch.segments; segment++) {
            int end = batch.chunkFragments[batch.segmentEnds[segment] / CHUNK];
            batch.segmentEnds[kept] = end;
            batch.segmentPrimitives[kept] = batch.segmentPrimitives[segment];
            kept += (start - end) >>> 31;
            start = end;
        }
        batch.segments = kept;
    }

    @Override
    public Stage twin() {
        return Lanes.HOLD_A_CHUNK ? new Twin() : this;
    }

    private static final class Twin implements Stage {
        @Override
        public void run(Batch batch, Step step) {
            int[] positions = batch.positions();
            int[] chunkPositions = batch.chunkPositions, masks = batch.chunkMasks, firsts = batch.chunkFragments;
            int count = 0;
            for (int chunk = 0, chunks = batch.chunks; chunk < chunks; chunk++) {
                firsts[chunk] = count;
                int position = chunkPositions[chunk], mask = masks[chunk] & 0xFF;
                IntVector lanes =
                        IntVector.fromArray(CHUNK_INTS, Chunks.LANE_POSITIONS, Chunks.lanePositions(position));
                IntVector.fromArray(CHUNK_INTS, Chunks.COVERED_LANES, mask * CHUNK)
                        .selectFrom(lanes)
                        .add(position)
                        .intoArray(positions, count);
                count += Integer.bitCount(mask);
            }
            shrinkSegments(batch, count);
        }
    }
}
