package jglide.voodoo.raster.batch;

/** The code that carries out a {@link Stage}: its plain loop, or its vector form. */
public interface Kernel {
    void run(Batch batch);

    /** Calls each of its vector loops with nothing to do. The JIT counts such calls, and they cost almost nothing. */
    default void idle(Batch empty) {
        run(empty);
    }
}
