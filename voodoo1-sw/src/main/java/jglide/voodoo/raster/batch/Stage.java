package jglide.voodoo.raster.batch;

import java.util.ArrayList;
import java.util.List;

/**
 * One step of the pixel pipeline. Its fields name the signals that it reads and outputs, and its {@link #run} is a plain
 * loop over a batch. Stages do not change, so threads share them.
 */
public abstract class Stage implements Kernel {
    private final List<Signal> inputs;
    private final List<Signal> outputs = new ArrayList<>();

    protected Stage(Signal... inputs) {
        this.inputs = List.of(inputs);
    }

    /** Declares an output. */
    protected final Signal output() {
        Signal output = new Signal(this, Signal.UNUSED_SLOT);
        outputs.add(output);
        return output;
    }

    public final List<Signal> inputs() {
        return inputs;
    }

    public final List<Signal> outputs() {
        return outputs;
    }

    /** Returns a kernel that does the same with the Vector API, which must be present; or this, if there is none. */
    public Kernel vectorForm() {
        return this;
    }
}
