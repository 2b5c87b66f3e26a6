package jglide.voodoo.raster.depth;

import static jglide.voodoo.raster.batch.Vectors.SHORTS;

import jdk.incubator.vector.ShortVector;
import jglide.voodoo.raster.batch.Batch;
import jglide.voodoo.raster.batch.Kernel;
import jglide.voodoo.raster.batch.PixelCounters;
import jglide.voodoo.raster.batch.Signal;
import jglide.voodoo.raster.batch.Stage;

/** Takes the fragments that have failed a test out of the chunks' masks, and counts them. */
public final class Discard extends Stage {
    /** Its top bit is set where the test has failed. */
    public final Signal failed;

    /** One of the {@link PixelCounters}. */
    private final int counter;

    public Discard(Signal failed, int counter) {
        super(failed);
        this.failed = failed;
        this.counter = counter;
    }

    @Override
    public void run(Batch batch) {
        char[] results = batch.values(failed);
        int discarded = 0;
        for (int chunk = 0; chunk < batch.chunks; chunk++) {
            int fails = 0;
            for (int lane = batch.firstLanes[chunk + 1] - 1; lane >= batch.firstLanes[chunk]; lane--) {
                fails = 2 * fails + (results[lane] >>> 15);
            }
            discarded += Integer.bitCount(batch.masks[chunk] & fails);
            batch.masks[chunk] &= ~fails;
        }
        batch.fail(counter, discarded);
    }

    @Override
    public Kernel vectorForm() {
        return new VectorForm();
    }

    private final class VectorForm implements Kernel {
        @Override
        public void run(Batch batch) {
            char[] results = batch.values(failed);
            int[] masks = batch.masks, firstLanes = batch.firstLanes;
            int discarded = 0;
            for (int chunk = 0, chunks = batch.chunks; chunk < chunks; chunk++) {
                int fails = (int) ShortVector.fromCharArray(SHORTS, results, firstLanes[chunk])
                        .lt((short) 0)
                        .toLong();
                discarded += Integer.bitCount(masks[chunk] & fails);
                masks[chunk] &= ~fails;
            }
            batch.fail(counter, discarded);
        }
    }
}
