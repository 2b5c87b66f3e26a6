package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.NE;
import static jglide.voodoo.raster.stage.Lanes.SHORTS;
import static jglide.voodoo.raster.stage.Lanes.SHORT_STEP;

import jdk.incubator.vector.ShortVector;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Step;

/** From {@linkplain FloatW W as a float}, outputs the entry of the fog table that its top six bits select. */
final class FogEntries extends Stage {
    @Override
    public void run(Batch batch, Step step) {
        lookUp(batch.input(step, 0), batch.fogTable, batch.output(step, 0), 0, batch.lanes());
    }

    private static void lookUp(char[] ws, char[] table, char[] out, int start, int end) {
        for (int i = start; i < end; i++) {
            out[i] = table[ws[i] >>> 10 & (table.length - 1)];
        }
    }

    @Override
    public Stage twin() {
        return new Twin();
    }

    /** Neighbouring pixels are at like distances, so it first tries the vector of entries around that of the first lane. */
    private static final class Twin extends Stage {
        @Override
        public void run(Batch batch, Step step) {
            char[] ws = batch.input(step, 0), out = batch.output(step, 0);
            for (int note = 0, misses = guess(ws, batch.fogTable, out, batch.notes, batch.lanes());
                    note < misses;
                    note++) {
                lookUp(ws, batch.fogTable, out, batch.notes[note], batch.notes[note] + SHORT_STEP);
            }
        }

        private static int guess(char[] ws, char[] table, char[] out, int[] notes, int end) {
            int misses = 0;
            for (int i = 0, lanes = Loops.unknown(SHORT_STEP); i < end; i += lanes) {
                int first = Math.max(0, Math.min((ws[i] >>> 10) - SHORT_STEP / 2, table.length - SHORT_STEP));
                ShortVector index = ShortVector.fromCharArray(SHORTS, ws, i)
                        .lanewise(LSHR, 10)
                        .sub((short) first);
                index.selectFrom(ShortVector.fromCharArray(SHORTS, table, first))
                        .intoCharArray(out, i);
                if (index.and((short) -SHORT_STEP).compare(NE, (short) 0).anyTrue()) {
                    notes[misses++] = i;
                }
            }
            return misses;
        }
    }
}
