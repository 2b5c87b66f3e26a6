package jglide.voodoo.raster.plan;

import jglide.voodoo.raster.data.Operand;
import jglide.voodoo.raster.stage.Operation;
import jglide.voodoo.register.FbzMode;
import jglide.voodoo.register.ZaColor;

/** Plans Z and W. A value that the depth test needed is carried over the compaction rather than iterated again. */
final class DepthValues {
    private final StepList steps;
    private int z, floatW;
    private boolean zIsSpread, wIsSpread;

    DepthValues(StepList steps) {
        this.steps = steps;
    }

    void begin() {
        z = StepList.UNPLANNED;
        floatW = StepList.UNPLANNED;
        zIsSpread = false;
        wIsSpread = false;
    }

    void compacted() {
        zIsSpread = z != StepList.UNPLANNED;
        wIsSpread = floatW != StepList.UNPLANNED;
    }

    int z() {
        z = plan(Operation.ITERATE_Z, z, zIsSpread);
        zIsSpread = false;
        return z;
    }

    int floatW() {
        floatW = plan(Operation.FLOAT_W, floatW, wIsSpread);
        wIsSpread = false;
        return floatW;
    }

    /** Returns the operand that the depth buffer stores. */
    int depth(DrawState state) {
        int depth = Operand.color(FbzMode.W_BUFFER.isSet(state.fbzMode) ? floatW() : z());
        int bias = FbzMode.DEPTH_BIAS_ENABLE.isSet(state.fbzMode) ? ZaColor.DEPTH.getSigned(state.zaColor) : 0;
        return bias == 0
                ? depth
                : Operand.color(steps.add(Operation.DEPTH_BIAS, depth).with(bias));
    }

    int integerW() {
        return Operand.bits(steps.add(Operation.INTEGER_W).output(), 0, 8);
    }

    private int plan(Operation operation, int known, boolean spread) {
        if (known == StepList.UNPLANNED) {
            return steps.add(operation).output();
        }
        return spread ? steps.add(Operation.CARRY, Operand.color(known)).output() : known;
    }
}
