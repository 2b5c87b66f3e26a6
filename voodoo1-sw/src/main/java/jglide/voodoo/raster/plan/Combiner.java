package jglide.voodoo.raster.plan;

import static jglide.voodoo.raster.data.Batch.ZEROS;

import java.util.Arrays;
import jglide.api.register.CombineUnit;

/** Plans a pair of combine units, for colour and for alpha, asking only for the inputs that their equations use. */
abstract class Combiner {
    private static final int FACTOR_LOCAL = 1, FACTOR_OTHER_ALPHA = 2, FACTOR_LOCAL_ALPHA = 3;

    final StepList steps;
    private final Equations equations;
    private final int[] outputs = new int[Channel.COUNT];

    Combiner(StepList steps) {
        this.steps = steps;
        this.equations = new Equations(steps);
    }

    /** Returns the {@link CombineUnit} bits that apply to a channel. */
    abstract int unit(int channel);

    abstract Mark.Unit marked();

    abstract int other(int channel);

    abstract int local(int channel);

    /** Returns a factor that only this kind of unit has, or zero. */
    abstract int ownFactor(int select, int channel);

    int otherAlphaAsFactor() {
        return other(Channel.ALPHA);
    }

    final void forgetOutputs() {
        Arrays.fill(outputs, StepList.UNPLANNED);
    }

    int output(int channel) {
        if (outputs[channel] == StepList.UNPLANNED) {
            outputs[channel] = steps.mark(marked(), channel, plan(channel));
        }
        return outputs[channel];
    }

    private int plan(int channel) {
        int unit = unit(channel), select = CombineUnit.FACTOR_SELECT.get(unit);
        int flip = CombineUnit.REVERSE_BLEND.isSet(unit) ? 0 : Equations.FLIP;
        int local = CombineUnit.SUBTRACT_LOCAL.isSet(unit) ? local(channel) : ZEROS;
        boolean timesZero = select == 0 && flip == 0 && local == ZEROS;
        int other = CombineUnit.ZERO_OTHER.isSet(unit) || timesZero ? ZEROS : other(channel);
        int factor = other == ZEROS && local == ZEROS ? ZEROS : factor(select, channel);
        return equations.combine(
                other, local, factor, flip, addend(unit, channel), CombineUnit.INVERT_OUTPUT.isSet(unit));
    }

    private int factor(int select, int channel) {
        return switch (select) {
            case FACTOR_LOCAL -> local(channel);
            case FACTOR_OTHER_ALPHA -> otherAlphaAsFactor();
            case FACTOR_LOCAL_ALPHA -> local(Channel.ALPHA);
            default -> ownFactor(select, channel);
        };
    }

    private int addend(int unit, int channel) {
        boolean addLocal = CombineUnit.ADD_LOCAL.isSet(unit), addAlpha = CombineUnit.ADD_LOCAL_ALPHA.isSet(unit);
        if (channel == Channel.ALPHA ? !addLocal && !addAlpha : addLocal == addAlpha) {
            return ZEROS;
        }
        return local(addLocal ? channel : Channel.ALPHA);
    }
}
