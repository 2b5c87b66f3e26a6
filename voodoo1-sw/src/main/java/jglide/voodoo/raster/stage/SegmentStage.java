package jglide.voodoo.raster.stage;

import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Primitive;
import jglide.voodoo.raster.data.Step;

/** A stage that needs each lane's primitive. */
abstract class SegmentStage extends Stage {
    /** Processes the lanes of one primitive; there is at least a pair. */
    abstract void run(Batch batch, Step step, Primitive primitive, int start, int end);

    @Override
    public void run(Batch batch, Step step) {
        int start = 0;
        for (int segment = 0; segment < batch.segments; segment++) {
            int end = batch.end(segment);
            if (end > start) {
                run(batch, step, batch.primitive(segment), start, end);
            }
            start = end;
        }
    }
}
