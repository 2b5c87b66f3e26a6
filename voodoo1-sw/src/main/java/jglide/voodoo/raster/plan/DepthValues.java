package jglide.voodoo.raster.plan;

import jglide.voodoo.raster.stage.Operation;
import jglide.voodoo.register.FbzMode;
import jglide.voodoo.register.ZaColor;

/** Plans Z and W. The depth test voids every plane but the one that it hands on. */
final class DepthValues {
    private final StepList steps;
    private int z, floatW, depth;

    DepthValues(StepList steps) {
        this.steps = steps;
    }

    void begin() {
        z = StepList.UNPLANNED;
        floatW = StepList.UNPLANNED;
        depth = StepList.UNPLANNED;
    }

    /** Takes the depth test's copy of the plane that it was given to store. */
    void handedOn(int stored, int copy) {
        z = z == stored ? copy : StepList.UNPLANNED;
        floatW = floatW == stored ? copy : StepList.UNPLANNED;
        depth = depth == stored ? copy : StepList.UNPLANNED;
    }

    int z() {
        if (z == StepList.UNPLANNED) {
            z = steps.add(Operation.ITERATE_Z).output();
        }
        return z;
    }

    int floatW() {
        if (floatW == StepList.UNPLANNED) {
            floatW = steps.add(Operation.FLOAT_W).output();
        }
        return floatW;
    }

    /** Returns what the depth buffer stores. */
    int depth(DrawState state) {
        if (depth == StepList.UNPLANNED) {
            int unbiased = FbzMode.W_BUFFER.isSet(state.fbzMode) ? floatW() : z();
            int bias = FbzMode.DEPTH_BIAS_ENABLE.isSet(state.fbzMode) ? ZaColor.DEPTH.getSigned(state.zaColor) : 0;
            depth = bias == 0 ? unbiased : steps.add(Operation.DEPTH_BIAS, unbiased).with(bias);
        }
        return depth;
    }

    int integerW() {
        return steps.add(Operation.INTEGER_W).output();
    }
}
