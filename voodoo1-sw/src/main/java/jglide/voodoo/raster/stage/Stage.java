package jglide.voodoo.raster.stage;

import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Step;

/** One operation on all the lanes of a batch. Stages have no state of their own. */
public abstract class Stage {
    public abstract void run(Batch batch, Step step);

    /** Returns a stage that gives the same pixels with the Vector API, which must be present; or this one. */
    public Stage twin() {
        return this;
    }
}
