package jglide.voodoo.raster.batch;

/** A choice of {@link Kernel} for every stage. All choices give the same pixels. */
public interface Kernels {
    Kernels PLAIN = stage -> stage;

    Kernel of(Stage stage);

    /** Returns how many lanes a vector holds, if it has vector forms. */
    default int vectorLanes() {
        return Batch.MAX_VECTOR_LANES;
    }
}
