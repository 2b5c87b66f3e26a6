package jglide.voodoo.raster.plan;

import static jglide.voodoo.raster.data.Batch.ZEROS;

import jglide.api.register.FbzMode;
import jglide.api.register.ZaColor;
import jglide.voodoo.raster.stage.Operation;

/** Plans Z and W.  */
final class DepthValues {
    /** How many lanes must be hidden for each chunk before dropping them pays. */
    private static final int WORTH_IF_TEXTURED = 2, WORTH_OTHERWISE = 4;

    private final StepList steps;
    private int z, floatW, depth;
    private boolean depthIsW;

    DepthValues(StepList steps) {
        this.steps = steps;
    }

    void begin(boolean depthIsW) {
        this.depthIsW = depthIsW;
        z = StepList.UNPLANNED;
        floatW = StepList.UNPLANNED;
        depth = StepList.UNPLANNED;
    }

    /** Drops the hidden chunks. That voids every plane but one, and the depth is the likeliest to be needed again. */
    void dropHidden(boolean needsDepth, boolean needsW, boolean isTextured) {
        int kept = needsDepth && depth != StepList.UNPLANNED
                ? depth
                : needsW && floatW != StepList.UNPLANNED ? floatW : ZEROS;
        steps.add(Operation.DROP_HIDDEN, kept).with(isTextured ? WORTH_IF_TEXTURED : WORTH_OTHERWISE);
        z = z == kept ? z : StepList.UNPLANNED;
        floatW = floatW == kept ? floatW : StepList.UNPLANNED;
        depth = depth == kept ? depth : StepList.UNPLANNED;
    }

    int z() {
        if (z == StepList.UNPLANNED) {
            z = steps.add(Operation.ITERATE_Z).output();
        }
        return z;
    }

    int floatW() {
        if (floatW == StepList.UNPLANNED) {
            floatW = depthIsW ? z() : steps.add(Operation.FLOAT_W).output();
        }
        return floatW;
    }

    /** Returns what the depth buffer stores. */
    int depth(DrawState state) {
        if (depth == StepList.UNPLANNED) {
            int unbiased = FbzMode.W_BUFFER.isSet(state.fbzMode) ? floatW() : z();
            int bias = FbzMode.DEPTH_BIAS_ENABLE.isSet(state.fbzMode) ? ZaColor.DEPTH.getSigned(state.zaColor) : 0;
            depth = bias == 0
                    ? unbiased
                    : steps.add(Operation.DEPTH_BIAS, unbiased).with(bias);
        }
        return depth;
    }

    int integerW() {
        return steps.add(Operation.INTEGER_W).output();
    }
}
