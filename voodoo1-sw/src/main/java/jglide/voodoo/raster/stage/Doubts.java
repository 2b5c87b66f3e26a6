package jglide.voodoo.raster.stage;

import jglide.api.register.TextureMode;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Reciprocal;
import jglide.voodoo.raster.data.Step;
import jglide.voodoo.raster.data.TextureInput;

/**
 * The lanes for which {@link PerspectiveTwin} cannot vouch. For each vector that has any, {@link Batch#notes} holds its first
 * lane, and a mask with a bit for each even lane in the low half and for each odd one in the high.
 */
final class Doubts {
    private Doubts() {}

    /** Gives the noted lanes, up to a segment's end, the chip's own arithmetic. */
    static void settle(Batch batch, Step step, TextureInput tmu, int count, int end) {
        char[] ss = batch.output(step, Perspective.S),
                ts = batch.output(step, Perspective.T),
                lods = batch.output(step, Perspective.LOD);
        int[] notes = batch.notes;
        int onlyLevel = step.settings[1] == Perspective.NO_LOD ? TextureInput.firstLevel(tmu.lod) : -1;
        boolean clampsS = TextureMode.CLAMP_S.isSet(tmu.mode), clampsT = TextureMode.CLAMP_T.isSet(tmu.mode);
        for (int note = 0; note < count; note += 2) {
            int first = notes[note], inSegment = ((1 << Math.min((end - first) >> 1, 16)) - 1) * 0x10001;
            for (int mask = notes[note + 1] & inSegment; mask != 0; mask &= mask - 1) {
                int bit = Integer.numberOfTrailingZeros(mask),
                        i = first + 2 * (bit & 15) + (bit >> 4),
                        pixel = batch.position(i);
                int level = onlyLevel >= 0 ? onlyLevel : lods[i] >> LevelOfDetail.LEVEL_SHIFT;
                long reciprocal = Reciprocal.of(tmu.w.at(pixel));
                ss[i] = Perspective.sixteenths(tmu.s.at(pixel), reciprocal, level, clampsS);
                ts[i] = Perspective.sixteenths(tmu.t.at(pixel), reciprocal, level, clampsT);
            }
        }
    }
}
