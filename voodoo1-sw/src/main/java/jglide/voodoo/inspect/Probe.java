package jglide.voodoo.inspect;

import java.util.Arrays;
import java.util.Objects;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Step;
import jglide.voodoo.raster.stage.Operation;
import jglide.voodoo.raster.stage.Perspective;
import jglide.voodoo.raster.stage.Stage;
import org.jspecify.annotations.Nullable;

/** A table of the renderer's plain stages, each of which shows one lane of its planes to an {@link Explanation}. */
final class Probe {
    /**
     * One run of a stage, as a lane saw it.
     *
     * @param step the step
     * @param in its inputs' 16 bits
     * @param out its outputs' 16 bits; of several outputs, -1 for those that no step reads
     * @param stored what memory held beforehand, for the depth test
     * @param survived whether the lane is still covered
     */
    record Sample(Operation operation, Step step, int[] in, int[] out, int stored, boolean survived) {
        /** Returns an input that is a channel. */
        int channel(int input) {
            return in[input] >> 8;
        }

        int setting(int index) {
            return step.settings[index];
        }
    }

    private final Stage[] plain = Operation.plainStages(), probed = Operation.plainStages();
    private @Nullable Explanation target;

    Probe() {
        for (Operation operation : Operation.values()) {
            if (operation.isPlanned()) {
                probed[operation.index()] = new Stage() {
                    @Override
                    public void run(Batch batch, Step step) {
                        observe(operation, batch, step, Objects.requireNonNull(target));
                    }
                };
            }
        }
    }

    Stage[] aim(Explanation explanation) {
        target = explanation;
        return probed;
    }

    private void observe(Operation operation, Batch batch, Step step, Explanation explanation) {
        Stage stage = plain[operation.index()];
        int lane = find(batch, explanation);
        if (lane < 0) {
            stage.run(batch, step);
            return;
        }
        int[] in = new int[Step.MAX_INPUTS], out = new int[step.outputCount];
        Arrays.setAll(in, i -> batch.input(step, i)[lane]);
        int stored = operation == Operation.DEPTH_TEST
                ? batch.memory[step.settings[0] + batch.offset(explanation.position)]
                : 0;
        // The pipeline leaves out the LOD's fraction where it has no use for it, so ask for that first.
        stage.run(batch, operation == Operation.PERSPECTIVE ? withExactLod(step) : step);
        Arrays.setAll(
                out, i -> out.length > 1 && step.outputs[i] == Batch.DISCARDED ? -1 : batch.output(step, i)[lane]);
        explanation.add(new Sample(operation, step, in, out, stored, find(batch, explanation) >= 0), batch, lane);
        if (operation == Operation.PERSPECTIVE) {
            stage.run(batch, step);
        }
    }

    private static Step withExactLod(Step step) {
        Step exact = new Step();
        exact.inputs[0] = step.inputs[0];
        System.arraycopy(step.outputs, 0, exact.outputs, 0, step.outputCount);
        exact.settings[0] = step.settings[0];
        exact.settings[1] = Perspective.EXACT_LOD;
        return exact;
    }

    /** Returns the covered lane that is the explanation's pixel of its primitive, or -1. */
    @SuppressWarnings("ReferenceEquality")
    private static int find(Batch batch, Explanation explanation) {
        for (int segment = 0, chunk = 0; segment < batch.segments; chunk = batch.segmentEnds[segment++]) {
            for (; batch.primitive(segment) == explanation.primitive && chunk < batch.segmentEnds[segment]; chunk++) {
                int lane = explanation.position - batch.positions[chunk];
                if (lane >= 0 && lane < Batch.LANES && (batch.masks[chunk] >> lane & 1) != 0) {
                    return batch.starts[chunk] + lane;
                }
            }
        }
        return -1;
    }
}
