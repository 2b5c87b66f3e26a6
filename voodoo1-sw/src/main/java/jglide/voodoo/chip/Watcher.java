package jglide.voodoo.chip;

import jglide.voodoo.raster.primitive.DrawState;
import jglide.voodoo.raster.primitive.Primitive;
import org.jspecify.annotations.Nullable;

/** Hears of all that a chip draws and loads, on the thread that writes to the chip. */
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

    /** Hears that a reset or a saved state has replaced all memory. */
    default void memoryReplaced() {}

    /** Returns a watcher that tells this one and then another. */
    default Watcher andThen(Watcher next) {
        Watcher first = this;
        return new Watcher() {
            @Override
            public void submitted(Primitive primitive, DrawState state) {
                first.submitted(primitive, state);
                next.submitted(primitive, state);
            }

            @Override
            public void aboutToStore() {
                first.aboutToStore();
                next.aboutToStore();
            }

            @Override
            public void stored(Run run) {
                first.stored(run);
                next.stored(run);
            }

            @Override
            public void textureWritten(int address, int bytes) {
                first.textureWritten(address, bytes);
                next.textureWritten(address, bytes);
            }

            @Override
            public void memoryReplaced() {
                first.memoryReplaced();
                next.memoryReplaced();
            }
        };
    }
}
