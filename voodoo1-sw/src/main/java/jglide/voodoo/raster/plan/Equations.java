package jglide.voodoo.raster.plan;

import static jglide.voodoo.raster.data.Operand.ZERO;

import jglide.voodoo.raster.data.Operand;
import jglide.voodoo.raster.stage.Operation;

/** Plans the combine equation with the cheapest stage that can do a given case of it. */
final class Equations {
    static final int FLIP = 0xFF;

    private final StepList steps;

    Equations(StepList steps) {
        this.steps = steps;
    }

    /** Plans {@code (other - local) * ((factor ^ factorFlip) + 1) / 256 + addend} for three channels or for one. */
    int combine(boolean color, int other, int local, int factor, int factorFlip, int addend, boolean invert) {
        if (!invert) {
            if (local == ZERO && (other == ZERO || (factor == ZERO && factorFlip == 0))) {
                return addend;
            }
            if (local == ZERO && addend == ZERO && factor == ZERO) {
                return other;
            }
            if (color && Operand.isColor(other) && Operand.isColor(addend)) {
                boolean sharedByte = factor == ZERO || (!Operand.isColor(factor) && Operand.mask(factor) == 0xFF);
                if (sharedByte && local == addend) {
                    return Operand.color(steps.add(Operation.INTERPOLATE, other, local, factor, ZERO)
                            .with(factorFlip));
                }
                if (sharedByte && local == ZERO) {
                    return Operand.color(steps.add(Operation.BLEND, other, addend, factor, ZERO)
                            .with(0xFF, factorFlip, 0, FLIP));
                }
                if (Operand.isColor(factor) && local == ZERO && addend == ZERO) {
                    return Operand.color(
                            steps.add(Operation.MODULATE, other, factor).with(factorFlip));
                }
            }
        }
        int plane = steps.add(Operation.COMBINE, other, local, factor, addend)
                .with(factorFlip, invert ? FLIP : 0, color ? 3 : 1, 0);
        return color ? Operand.color(plane) : Operand.bits(plane, 0, 8);
    }

    /** Returns the operand as a colour, copying a single value to all channels if need be. */
    int asColor(int operand) {
        return Operand.isColor(operand)
                ? operand
                : Operand.color(
                        steps.add(Operation.COMBINE, ZERO, ZERO, ZERO, operand).with(0, 0, 3, 0));
    }

    /** Returns a byte in a plane of its own. */
    int alone(int operand) {
        return Operand.bits(
                steps.add(Operation.COMBINE, ZERO, ZERO, ZERO, operand).with(0, 0, 1, 0), 0, 8);
    }
}
