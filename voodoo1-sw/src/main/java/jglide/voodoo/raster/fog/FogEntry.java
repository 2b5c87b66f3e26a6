package jglide.voodoo.raster.fog;

import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.NE;
import static jglide.voodoo.raster.batch.Vectors.SHORTS;

import jdk.incubator.vector.ShortVector;
import jglide.voodoo.raster.batch.Batch;
import jglide.voodoo.raster.batch.Kernel;
import jglide.voodoo.raster.batch.Signal;
import jglide.voodoo.raster.batch.Stage;
import jglide.voodoo.raster.iterate.FloatW;

/** Looks up the entry of the fog table that the top six bits of {@linkplain FloatW W as a float} select. */
public final class FogEntry extends Stage {
    public final Signal w, entry = output();

    public FogEntry(Signal w) {
        super(w);
        this.w = w;
    }

    @Override
    public void run(Batch batch) {
        lookUp(batch, 0, batch.lanes);
    }

    private void lookUp(Batch batch, int start, int end) {
        char[] ws = batch.values(w), table = batch.state.fogTable, out = batch.values(entry);
        for (int i = start; i < end; i++) {
            out[i] = table[ws[i] >>> 10];
        }
    }

    @Override
    public Kernel vectorForm() {
        return new VectorForm();
    }

    /** Neighbouring pixels are at like distances, so it picks from the vector of entries around that of the first lane. */
    private final class VectorForm implements Kernel {
        @Override
        public void run(Batch batch) {
            for (int i = pick(batch, 0); i < batch.lanes; i = pick(batch, i + batch.vectorLanes)) {
                lookUp(batch, i, i + batch.vectorLanes);
            }
        }

        /** Returns the first lane of a vector that needs other entries, or else a lane past the last. */
        private int pick(Batch batch, int start) {
            char[] ws = batch.values(w), table = batch.state.fogTable, out = batch.values(entry);
            int i = start;
            for (int end = batch.lanes, step = batch.vectorLanes; i < end; i += step) {
                int first = Math.max(0, Math.min((ws[i] >>> 10) - step / 2, table.length - step));
                ShortVector index = ShortVector.fromCharArray(SHORTS, ws, i)
                        .lanewise(LSHR, 10)
                        .sub((short) first);
                if (index.and((short) -step).compare(NE, (short) 0).anyTrue()) {
                    break;
                }
                index.selectFrom(ShortVector.fromCharArray(SHORTS, table, first))
                        .intoCharArray(out, i);
            }
            return i;
        }
    }
}
