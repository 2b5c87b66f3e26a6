package jglide.voodoo.raster.plan;

import jglide.api.register.CombineUnit;
import jglide.voodoo.raster.batch.Channel;
import jglide.voodoo.raster.batch.Rgba;
import jglide.voodoo.raster.batch.Signal;
import jglide.voodoo.raster.combine.Factor;

/**
 * The inputs of a pair of combine units, for colour and for alpha. The frame buffer chip has one such pair, and so has
 * each TMU.
 *
 * @param otherAlpha factor 2
 * @param fourth factor 4: the texture's alpha, or in a TMU the detail factor
 * @param fifth factor 5: the texture's colour, or in a TMU the LOD's fraction
 */
record Combiner(Rgba other, Rgba local, Signal otherAlpha, Signal fourth, Rgba fifth) {
    private static final int LOCAL = 1, OTHER_ALPHA = 2, LOCAL_ALPHA = 3, FOURTH = 4, FIFTH = 5;

    /** Takes the {@link CombineUnit} bits of the two units. */
    Rgba combine(int colorUnit, int alphaUnit) {
        return Rgba.of(channel -> combine(channel, channel == Channel.ALPHA ? alphaUnit : colorUnit));
    }

    private Signal combine(Channel channel, int unit) {
        Factor factor = Factor.of(factor(CombineUnit.FACTOR_SELECT.get(unit), channel));
        return Equations.combine(
                CombineUnit.ZERO_OTHER.isSet(unit) ? Signal.ZERO : other.get(channel),
                CombineUnit.SUBTRACT_LOCAL.isSet(unit) ? local.get(channel) : Signal.ZERO,
                CombineUnit.REVERSE_BLEND.isSet(unit) ? factor : factor.inverse(),
                addend(unit, channel),
                CombineUnit.INVERT_OUTPUT.isSet(unit));
    }

    private Signal factor(int select, Channel channel) {
        return switch (select) {
            case LOCAL -> local.get(channel);
            case OTHER_ALPHA -> otherAlpha;
            case LOCAL_ALPHA -> local.alpha();
            case FOURTH -> fourth;
            case FIFTH -> fifth.get(channel);
            default -> Signal.ZERO;
        };
    }

    /** A colour unit that is told to add both the local colour and its alpha adds neither. */
    private Signal addend(int unit, Channel channel) {
        boolean addsLocal = CombineUnit.ADD_LOCAL.isSet(unit), addsAlpha = CombineUnit.ADD_LOCAL_ALPHA.isSet(unit);
        if (channel == Channel.ALPHA ? !addsLocal && !addsAlpha : addsLocal == addsAlpha) {
            return Signal.ZERO;
        }
        return addsLocal ? local.get(channel) : local.alpha();
    }
}
