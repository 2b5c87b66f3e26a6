package jglide.voodoo.raster.plan;

import jglide.voodoo.raster.batch.Signal;
import jglide.voodoo.raster.combine.AlphaBlend;
import jglide.voodoo.raster.combine.Combine;
import jglide.voodoo.raster.combine.Factor;
import jglide.voodoo.raster.combine.Interpolate;
import jglide.voodoo.raster.combine.Scale;

/** Wires up a channel's arithmetic with the cheapest stage that can do it, or with none. */
final class Equations {
    private Equations() {}

    static Signal combine(Signal other, Signal local, Factor factor, Signal addend, boolean inverts) {
        if (inverts || !factor.isChannel()) {
            return new Combine(other, local, factor, addend, inverts).result;
        }
        if (local.isZero()) {
            return blend(other, factor, addend, Factor.ONE);
        }
        if (local.equals(addend)) {
            return factor.isOne() ? other : new Interpolate(local, other, factor).result;
        }
        return new Combine(other, local, factor, addend, false).result;
    }

    static Signal blend(Signal first, Factor ofFirst, Signal second, Factor ofSecond) {
        if (ofFirst.isChannel() && (second.isZero() || ofSecond.isZero())) {
            return scale(first, ofFirst);
        }
        if (ofSecond.isChannel() && (first.isZero() || ofFirst.isZero())) {
            return scale(second, ofSecond);
        }
        return new AlphaBlend(first, ofFirst, second, ofSecond).result;
    }

    private static Signal scale(Signal value, Factor factor) {
        if (value.isZero() || factor.isZero()) {
            return Signal.ZERO;
        }
        if (factor.isOne()) {
            return value;
        }
        // 255 (f + 1) / 256 rounds down to f.
        return value.isFull() && !factor.inverted() ? factor.signal() : new Scale(value, factor).result;
    }
}
