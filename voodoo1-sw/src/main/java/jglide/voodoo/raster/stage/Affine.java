package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jglide.voodoo.raster.stage.Lanes.HIGH_HALF;
import static jglide.voodoo.raster.stage.Lanes.INTS;
import static jglide.voodoo.raster.stage.Lanes.SHORT_STEP;

import java.util.Arrays;
import jdk.incubator.vector.IntVector;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Extent;
import jglide.voodoo.raster.data.Position;
import jglide.voodoo.raster.data.Primitive;
import jglide.voodoo.raster.data.Step;
import jglide.voodoo.raster.data.TextureInput;

/**
 * The part of {@link PerspectiveTwin} for a constant W, as in sprites. The chip's products are then linear themselves,
 * and are iterated in 16.16 sixteenths; a lane is in doubt only if the bits dropped from that could carry.
 */
final class Affine {
    /** The bit of a product that is the lowest of such a number at level 0. */
    private static final int LOWEST_BIT = 29 + 14 - 16;

    private Affine() {}

    /** Outputs S and T, and returns the length of the notes of {@link Doubts}. */
    static int iterate(Batch batch, Step step, Primitive primitive, int start, int end) {
        TextureInput tmu = primitive.tmu(step.settings[0]);
        Perspective.invert(batch, step, primitive, start, start + 2);
        int level = TextureInput.firstLevel(tmu.lod);
        if (step.settings[1] != Perspective.NO_LOD) {
            char[] lods = batch.output(step, Perspective.LOD);
            Arrays.fill(lods, start, end, lods[start]);
            level = lods[start] >> LevelOfDetail.LEVEL_SHIFT;
        }
        return iterate(batch, step, tmu, batch.longs[start], LOWEST_BIT + level, start, end);
    }

    private static int iterate(
            Batch batch, Step step, TextureInput tmu, long reciprocal, int shift, int start, int end) {
        int[] places = batch.places, notes = batch.notes;
        char[] ss = batch.output(step, Perspective.S), ts = batch.output(step, Perspective.T);
        Extent extent = batch.extent;
        int corner = extent.centre - Position.of(extent.reachX, extent.reachY), count = 0;
        int sX = (int) (tmu.s.dx * reciprocal >> shift), sY = (int) (tmu.s.dy * reciprocal >> shift);
        int tX = (int) (tmu.t.dx * reciprocal >> shift), tY = (int) (tmu.t.dy * reciprocal >> shift);
        int s0 = (int) (tmu.s.at(corner) * reciprocal >> shift) - Position.at(corner, 0, sX, sY),
                sRest = Position.rest(sX, sY);
        int t0 = (int) (tmu.t.at(corner) * reciprocal >> shift) - Position.at(corner, 0, tX, tY),
                tRest = Position.rest(tX, tY);
        // A lane's fraction is too low by less than one for the corner, and for each step from there.
        int lastSure = 0xFFFF - 2 * (extent.reachX + extent.reachY) - 1;
        for (int i = start, lanes = Loops.unknown(SHORT_STEP); i < end; i += lanes) {
            IntVector place = IntVector.fromArray(INTS, places, i >> 1), y = place.lanewise(ASHR, 16);
            IntVector evenS = place.mul(sX).add(y.mul(sRest)).add(s0), oddS = evenS.add(sX);
            IntVector evenT = place.mul(tX).add(y.mul(tRest)).add(t0), oddT = evenT.add(tX);
            evenS.lanewise(LSHR, 16)
                    .or(oddS.and(HIGH_HALF))
                    .reinterpretAsShorts()
                    .intoCharArray(ss, i);
            evenT.lanewise(LSHR, 16)
                    .or(oddT.and(HIGH_HALF))
                    .reinterpretAsShorts()
                    .intoCharArray(ts, i);
            long evenDoubts = evenS.and(0xFFFF)
                    .max(evenT.and(0xFFFF))
                    .compare(GT, lastSure)
                    .toLong();
            long oddDoubts =
                    oddS.and(0xFFFF).max(oddT.and(0xFFFF)).compare(GT, lastSure).toLong();
            notes[count + 1] = (int) (evenDoubts | oddDoubts << 16);
            notes[count] = i;
            count += (int) (-(evenDoubts | oddDoubts) >>> 63) * 2;
        }
        return count;
    }
}
