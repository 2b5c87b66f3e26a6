package jglide.voodoo.driver;

import jglide.api.constants.CombineFactor;
import jglide.api.constants.CombineFunction;
import jglide.api.constants.CombineOther;
import jglide.api.register.CombineUnit;

/** Translates between Glide's combine equations and the nine bits of a {@link CombineUnit}. */
final class CombineEquations {
    private static final int NO_OTHER = CombineUnit.ZERO_OTHER.mask();
    private static final int MINUS_LOCAL = CombineUnit.SUBTRACT_LOCAL.mask();
    private static final int PLUS_LOCAL = CombineUnit.ADD_LOCAL.mask();
    private static final int PLUS_ALPHA = CombineUnit.ADD_LOCAL_ALPHA.mask();

    /** A function's value is three times its index here, plus its index in {@link #ADDENDS}. */
    private static final int[] DIFFERENCES = {NO_OTHER, 0, MINUS_LOCAL};

    private static final int[] ADDENDS = {0, PLUS_LOCAL, PLUS_ALPHA};

    /** The bit of a factor that means "one minus". */
    private static final int COMPLEMENT = 8;

    private CombineEquations() {}

    static int encode(CombineFunction function, CombineFactor factor, boolean invert) {
        return terms(function)
                | CombineUnit.FACTOR_SELECT.of(factor.value())
                | CombineUnit.REVERSE_BLEND.with(0, (factor.value() & COMPLEMENT) == 0)
                | CombineUnit.INVERT_OUTPUT.with(0, invert);
    }

    /** The pixel pipeline's alpha unit is always told to add local alpha, never "local". */
    static int encodeAlpha(CombineFunction function, CombineFactor factor, boolean invert) {
        int unit = encode(function, factor, invert);
        return (unit & PLUS_LOCAL) != 0 ? unit ^ (PLUS_LOCAL | PLUS_ALPHA) : unit;
    }

    private static int terms(CombineFunction function) {
        int index = function.value();
        if (index < DIFFERENCES.length * ADDENDS.length) {
            return DIFFERENCES[index / ADDENDS.length] | ADDENDS[index % ADDENDS.length];
        }
        return NO_OTHER
                | MINUS_LOCAL
                | (function.equals(CombineFunction.GR_COMBINE_FUNCTION_BLEND_LOCAL) ? PLUS_LOCAL : PLUS_ALPHA);
    }

    /** Returns whether Glide turns texturing on for a colour or alpha unit with this "other" input. */
    static boolean readsTexture(int unit, int other) {
        return other == CombineOther.GR_COMBINE_OTHER_TEXTURE.value()
                || scalesBy(unit, CombineFactor.GR_COMBINE_FACTOR_TEXTURE_ALPHA);
    }

    static boolean readsLocal(int unit) {
        return (unit & (MINUS_LOCAL | PLUS_LOCAL | PLUS_ALPHA)) != 0
                || scalesBy(unit, CombineFactor.GR_COMBINE_FACTOR_LOCAL)
                || scalesBy(unit, CombineFactor.GR_COMBINE_FACTOR_LOCAL_ALPHA);
    }

    /** Glide means to test for a blend of the local texel by one minus the LOD fraction, but accepts any one of that equation's bits. */
    static boolean isOddTrilinearPass(int unit) {
        int blend = MINUS_LOCAL
                | PLUS_LOCAL
                | CombineUnit.FACTOR_SELECT.of(CombineFactor.GR_COMBINE_FACTOR_LOD_FRACTION.value());
        return (unit & NO_OTHER) != 0 && (unit & blend) != 0 && !CombineUnit.REVERSE_BLEND.isSet(unit);
    }

    private static boolean scalesBy(int unit, CombineFactor factor) {
        return CombineUnit.FACTOR_SELECT.get(unit) == factor.value();
    }
}
