package jglide.voodoo.raster.stage;

import static jglide.voodoo.raster.data.Batch.CHUNK;

import jglide.voodoo.raster.data.Dithering;
import jglide.voodoo.raster.data.Position;

/** Tables with an entry for each lane of a chunk. */
final class Chunks {
    /** By mask: the covered lanes in order. */
    static final int[] COVERED_LANES = new int[256 * CHUNK];

    /** By mask: how many covered lanes precede each lane, or a negative number if it is not covered. */
    static final int[] RANKS = new int[256 * CHUNK];

    /** By y modulo 4: what each lane adds to its chunk's position. */
    static final int[] LANE_POSITIONS = new int[4 * CHUNK];

    static {
        for (int mask = 0; mask < 256; mask++) {
            int rank = 0;
            for (int lane = 0; lane < CHUNK; lane++) {
                boolean covered = (mask >> lane & 1) != 0;
                RANKS[mask * CHUNK + lane] = covered ? rank : Integer.MIN_VALUE;
                if (covered) {
                    COVERED_LANES[mask * CHUNK + rank++] = lane;
                }
            }
        }
        for (int i = 0; i < LANE_POSITIONS.length; i++) {
            LANE_POSITIONS[i] = Dithering.matrix(i % CHUNK, i / CHUNK) << Position.DITHER_SHIFT | i % CHUNK;
        }
    }

    private Chunks() {}

    /** Returns where a chunk's entries start in {@link #LANE_POSITIONS}. */
    static int lanePositions(int chunkPosition) {
        return (Position.y(chunkPosition) & 3) * CHUNK;
    }
}
