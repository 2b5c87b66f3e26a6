package jglide.voodoo.raster.plan;

import static jglide.voodoo.raster.data.Operand.ZERO;

import jglide.voodoo.raster.data.Operand;
import jglide.voodoo.register.CombineUnit;

/** Plans a pair of combine units, for colour and for alpha, asking only for the inputs that their equations use. */
abstract class Combiner {
    static final boolean COLOR = true, ALPHA = false;
    private static final int FACTOR_LOCAL = 1, FACTOR_OTHER_ALPHA = 2, FACTOR_LOCAL_ALPHA = 3;

    final StepList steps;
    final Equations equations;
    private int colorOutput, alphaOutput;

    Combiner(StepList steps) {
        this.steps = steps;
        this.equations = new Equations(steps);
    }

    /** Returns the unit's {@link CombineUnit} bits. */
    abstract int unit(boolean color);

    abstract int other(boolean color);

    abstract int local(boolean color);

    /** Returns a factor that only this kind of unit has, or zero. */
    abstract int ownFactor(int select, boolean color);

    final void forgetOutputs() {
        colorOutput = StepList.UNPLANNED;
        alphaOutput = StepList.UNPLANNED;
    }

    int output(boolean color) {
        if (color && colorOutput == StepList.UNPLANNED) {
            colorOutput = plan(COLOR);
        } else if (!color && alphaOutput == StepList.UNPLANNED) {
            alphaOutput = plan(ALPHA);
        }
        return color ? colorOutput : alphaOutput;
    }

    int factor(int select, boolean color) {
        return switch (select) {
            case FACTOR_LOCAL -> local(color);
            case FACTOR_OTHER_ALPHA -> otherAlphaAsFactor();
            case FACTOR_LOCAL_ALPHA -> local(ALPHA);
            default -> ownFactor(select, color);
        };
    }

    int otherAlphaAsFactor() {
        return other(ALPHA);
    }

    private int plan(boolean color) {
        int unit = unit(color), select = CombineUnit.FACTOR_SELECT.get(unit);
        int flip = CombineUnit.REVERSE_BLEND.isSet(unit) ? 0 : Equations.FLIP;
        int local = CombineUnit.SUBTRACT_LOCAL.isSet(unit) ? local(color) : ZERO;
        boolean timesZero = select == 0 && flip == 0 && local == ZERO;
        int other = CombineUnit.ZERO_OTHER.isSet(unit) || timesZero ? ZERO : other(color);
        int factor = other == ZERO && local == ZERO ? ZERO : factor(select, color);
        return equations.combine(
                color, other, local, factor, flip, addend(unit, color), CombineUnit.INVERT_OUTPUT.isSet(unit));
    }

    private int addend(int unit, boolean color) {
        boolean addLocal = CombineUnit.ADD_LOCAL.isSet(unit), addAlpha = CombineUnit.ADD_LOCAL_ALPHA.isSet(unit);
        if (color ? addLocal == addAlpha : !addLocal && !addAlpha) {
            return ZERO;
        }
        return local(color && addLocal);
    }

    /** Returns the colour or the alpha of a plane of ARGB. */
    static int part(int plane, boolean color) {
        return color ? Operand.color(plane) : Operand.alpha(plane);
    }
}
