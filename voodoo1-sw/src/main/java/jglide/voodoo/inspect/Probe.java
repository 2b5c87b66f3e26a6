package jglide.voodoo.inspect;

import jglide.voodoo.raster.batch.Batch;
import jglide.voodoo.raster.batch.Kernel;
import jglide.voodoo.raster.batch.Kernels;
import jglide.voodoo.raster.batch.Stage;
import jglide.voodoo.raster.depth.DepthTest;

/** Runs the renderer's plain stages, and shows an {@link Explanation} what each does in the lane of its pixel. */
final class Probe implements Kernels {
    private final Explanation explanation;

    Probe(Explanation explanation) {
        this.explanation = explanation;
    }

    @Override
    public Kernel of(Stage stage) {
        return batch -> {
            int lane = findLane(batch);
            int oldDepth = lane >= 0 && stage instanceof DepthTest
                    ? batch.state.memory[DepthTest.buffer(batch.state) + batch.offset(explanation.position)]
                    : 0;
            stage.run(batch);
            if (lane >= 0) {
                explanation.add(stage, batch, lane, oldDepth, findLane(batch) >= 0);
            }
        };
    }

    /** Returns the covered lane that is the explanation's pixel of its primitive, or -1. */
    @SuppressWarnings("ReferenceEquality")
    private int findLane(Batch batch) {
        for (int segment = 0, chunk = 0;
                batch.isPacked && segment < batch.segments;
                chunk = batch.segmentEnds[segment++]) {
            for (; batch.primitive(segment) == explanation.primitive && chunk < batch.segmentEnds[segment]; chunk++) {
                int lane = explanation.position - batch.positions[chunk];
                if (lane >= 0 && lane < batch.vectorLanes && (batch.masks[chunk] >> lane & 1) != 0) {
                    return batch.firstLanes[chunk] + lane;
                }
            }
        }
        return -1;
    }
}
