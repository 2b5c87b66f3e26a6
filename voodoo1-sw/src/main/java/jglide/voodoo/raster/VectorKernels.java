package jglide.voodoo.raster;

import static jglide.voodoo.raster.batch.Vectors.SHORTS;

import java.util.function.Predicate;
import jglide.voodoo.raster.batch.Kernel;
import jglide.voodoo.raster.batch.Kernels;
import jglide.voodoo.raster.batch.Stage;

/** The vector forms of some kinds of stage, and the plain loops of the rest. The Vector API must be present. */
public final class VectorKernels implements Kernels {
    private final Predicate<Stage> isChosen;

    public VectorKernels(Predicate<Stage> isChosen) {
        this.isChosen = isChosen;
    }

    @Override
    public Kernel of(Stage stage) {
        return isChosen.test(stage) ? stage.vectorForm() : stage;
    }

    @Override
    public int vectorLanes() {
        return SHORTS.length();
    }
}
