package jglide.voodoo.raster.stage;

import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Step;

/** One operation on all the fragments of a batch. Stages have no state of their own. */
public interface Stage {
    void run(Batch batch, Step step);

    /** Returns a stage that gives the same pixels with the Vector API, which must be present; or this one. */
    default Stage twin() {
        return this;
    }
}
