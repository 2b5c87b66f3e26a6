package jglide.voodoo.raster.plan;

import static jglide.voodoo.raster.data.Batch.ZEROS;

import jglide.voodoo.raster.stage.Operation;

/** Plans the combine equation for one channel, with the cheapest stages that can do a given case of it. */
final class Equations {
    /** XORed with a factor, gives one minus it. */
    static final int FLIP = 0xFF;

    private final StepList steps;

    Equations(StepList steps) {
        this.steps = steps;
    }

    /** Plans {@code (other - local) * ((factor ^ factorFlip) + 1) / 256 + addend}. */
    int combine(int other, int local, int factor, int factorFlip, int addend, boolean invert) {
        if (!invert && local == ZEROS) {
            return add(scale(other, factor, factorFlip), addend);
        }
        if (!invert && local == addend) {
            return steps.add(Operation.INTERPOLATE, other, local, factor).with(factorFlip);
        }
        return steps.add(Operation.COMBINE, other, local, factor, addend).with(factorFlip, invert ? FLIP : 0, 8, 0);
    }

    int scale(int value, int factor, int flip) {
        if (value == ZEROS || factor == ZEROS) {
            return flip == 0 ? ZEROS : value;
        }
        return steps.add(Operation.SCALE, value, factor).with(flip);
    }

    int add(int first, int second) {
        if (first == ZEROS || second == ZEROS) {
            return first == ZEROS ? second : first;
        }
        return steps.add(Operation.ADD, first, second).output();
    }
}
