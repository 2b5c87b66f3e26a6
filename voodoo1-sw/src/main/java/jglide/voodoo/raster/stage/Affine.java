package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jglide.voodoo.raster.data.Batch.LANES;

import java.util.Arrays;
import jdk.incubator.vector.IntVector;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Step;
import jglide.voodoo.raster.data.TextureInput;

/**
 * The part of {@link PerspectiveTwin} for a constant W, as in sprites. The chip's products are then linear themselves,
 * and are iterated in 16.16 sixteenths; a lane is in doubt only if the bits dropped from that could carry.
 */
final class Affine {
    /** The bit of a product that is the lowest of such a number at level 0. */
    private static final int LOWEST_BIT = 29 + 14 - 16;

    /** A lane's fraction is too low by less than one for its start and for each step. */
    private static final int LAST_SURE_FRACTION = 0xFFFF - LANES;

    private Affine() {}

    /** Notes each chunk that has lanes in doubt, with those lanes as its mask, and returns how many. */
    static int iterate(Batch batch, Step step, TextureInput tmu, int start, int end) {
        Perspective.invert(batch, step, tmu, start, start + 1);
        int level = TextureInput.firstLevel(tmu.lod);
        if (step.settings[1] != Perspective.NO_LOD) {
            Arrays.fill(batch.lods, start * LANES, end * LANES, batch.lods[start * LANES]);
            level = batch.lods[start * LANES] >> LevelOfDetail.LEVEL_SHIFT;
        }
        return iterate(batch, tmu, batch.longs[start * LANES], LOWEST_BIT + level, start, end);
    }

    private static int iterate(Batch batch, TextureInput tmu, long reciprocal, int shift, int start, int end) {
        int[] positions = batch.positions, out = batch.coordinates, notes = batch.chunkNotes;
        long s0 = tmu.s.origin * reciprocal, sX = tmu.s.dx * reciprocal, sY = tmu.s.dy * reciprocal;
        long t0 = tmu.t.origin * reciprocal, tX = tmu.t.dx * reciprocal, tY = tmu.t.dy * reciprocal;
        int one = Lanes.unknown(1), doubts = 0;
        IntVector sRamp = Lanes.NUMBERS.mul((int) (sX >> shift)), tRamp = Lanes.NUMBERS.mul((int) (tX >> shift));
        for (int c = start; c < end; c += one) {
            long x = (char) positions[c], y = positions[c] >> 16;
            IntVector s = sRamp.add((int) ((s0 + x * sX + y * sY) >> shift)),
                    t = tRamp.add((int) ((t0 + x * tX + y * tY) >> shift));
            t.and(-1 << 16).or(s.lanewise(LSHR, 16)).intoArray(out, c * LANES);
            int unsure = (int) s.and(0xFFFF)
                    .max(t.and(0xFFFF))
                    .compare(GT, LAST_SURE_FRACTION)
                    .toLong();
            notes[doubts] = c << LANES | unsure;
            doubts += -unsure >>> 31;
        }
        return doubts;
    }
}
