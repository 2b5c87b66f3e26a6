package jglide.voodoo.raster.stage;

import static jglide.voodoo.raster.stage.Lanes.SHORTS;
import static jglide.voodoo.raster.stage.Lanes.SHORT_STEP;

import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorMask;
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

    /** Neighbouring pixels are at like distances, so it first tries the entries of each vector's first and last lane. */
    private static final class Twin extends Stage {
        private static final short INDEX = (short) 0xFC00;

        @Override
        public void run(Batch batch, Step step) {
            char[] ws = batch.input(step, 0), out = batch.output(step, 0);
            for (int note = 0, misses = guess(ws, batch.fogTable, out, batch.chunkNotes, batch.lanes());
                    note < misses;
                    note++) {
                lookUp(ws, batch.fogTable, out, batch.chunkNotes[note], batch.chunkNotes[note] + SHORT_STEP);
            }
        }

        private static int guess(char[] ws, char[] table, char[] out, int[] notes, int end) {
            int misses = 0;
            for (int i = 0, lanes = Lanes.unknown(SHORT_STEP); i < end; i += lanes) {
                int first = ws[i], last = ws[i + SHORT_STEP - 1];
                ShortVector index = ShortVector.fromCharArray(SHORTS, ws, i).and(INDEX);
                VectorMask<Short> likeFirst = index.eq((short) (first & INDEX));
                ShortVector.broadcast(SHORTS, (short) table[last >>> 10])
                        .blend((short) table[first >>> 10], likeFirst)
                        .intoCharArray(out, i);
                if (!likeFirst.or(index.eq((short) (last & INDEX))).allTrue()) {
                    notes[misses++] = i;
                }
            }
            return misses;
        }
    }
}
