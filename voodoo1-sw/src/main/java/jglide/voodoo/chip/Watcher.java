package jglide.voodoo.chip;

import jglide.voodoo.raster.data.Primitive;
import jglide.voodoo.raster.plan.DrawState;
import org.jspecify.annotations.Nullable;

/** Hears of all that is drawn. Only for a chip with one thread. */
public interface Watcher {
    /**
     * Pixels that were written past the pipeline.
     *
     * @param buffer front or back
     * @param offset the distance of element 0 from the start of the buffer
     * @param start the first element that was written
     * @param end the element after the last
     * @param colors ARGB, if the format has colour
     * @param depths the depths, if it has those
     */
    record Run(int buffer, int offset, int start, int end, int @Nullable [] colors, int @Nullable [] depths) {}

    /** Hears of a primitive that is queued but not yet drawn, or that clipping left nothing of. */
    void submitted(Primitive primitive, DrawState state);

    /** Hears that a run is about to be written. */
    default void aboutToStore() {}

    /** Hears that it has been. */
    default void stored(Run run) {}

    /** Hears that some bytes have gone to a TMU's memory, through an address of the bus. */
    default void textureWritten(int address, int bytes) {}
}
