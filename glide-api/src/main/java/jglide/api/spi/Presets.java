package jglide.api.spi;

import static jglide.api.constants.CombineFactor.GR_COMBINE_FACTOR_DETAIL_FACTOR;
import static jglide.api.constants.CombineFactor.GR_COMBINE_FACTOR_LOCAL;
import static jglide.api.constants.CombineFactor.GR_COMBINE_FACTOR_LOCAL_ALPHA;
import static jglide.api.constants.CombineFactor.GR_COMBINE_FACTOR_LOD_FRACTION;
import static jglide.api.constants.CombineFactor.GR_COMBINE_FACTOR_NONE;
import static jglide.api.constants.CombineFactor.GR_COMBINE_FACTOR_ONE;
import static jglide.api.constants.CombineFactor.GR_COMBINE_FACTOR_ONE_MINUS_DETAIL_FACTOR;
import static jglide.api.constants.CombineFactor.GR_COMBINE_FACTOR_ONE_MINUS_LOD_FRACTION;
import static jglide.api.constants.CombineFactor.GR_COMBINE_FACTOR_TEXTURE_ALPHA;
import static jglide.api.constants.CombineFunction.GR_COMBINE_FUNCTION_BLEND;
import static jglide.api.constants.CombineFunction.GR_COMBINE_FUNCTION_LOCAL;
import static jglide.api.constants.CombineFunction.GR_COMBINE_FUNCTION_SCALE_OTHER;
import static jglide.api.constants.CombineFunction.GR_COMBINE_FUNCTION_SCALE_OTHER_ADD_LOCAL;
import static jglide.api.constants.CombineFunction.GR_COMBINE_FUNCTION_SCALE_OTHER_ADD_LOCAL_ALPHA;
import static jglide.api.constants.CombineFunction.GR_COMBINE_FUNCTION_SCALE_OTHER_MINUS_LOCAL;
import static jglide.api.constants.CombineFunction.GR_COMBINE_FUNCTION_ZERO;
import static jglide.api.constants.CombineLocal.GR_COMBINE_LOCAL_CONSTANT;
import static jglide.api.constants.CombineLocal.GR_COMBINE_LOCAL_ITERATED;
import static jglide.api.constants.CombineOther.GR_COMBINE_OTHER_CONSTANT;
import static jglide.api.constants.CombineOther.GR_COMBINE_OTHER_ITERATED;
import static jglide.api.constants.CombineOther.GR_COMBINE_OTHER_TEXTURE;

import java.util.List;
import jglide.api.constants.AlphaSource;
import jglide.api.constants.ColorCombineFunction;
import jglide.api.constants.CombineFactor;
import jglide.api.constants.CombineFunction;
import jglide.api.constants.CombineLocal;
import jglide.api.constants.CombineOther;
import jglide.api.constants.TextureCombineFunction;

/** What the named settings of the combine units stand for. Each list is in the order of its constants' values. */
final class Presets {
    record Equation(CombineFunction function, CombineFactor factor, boolean invert) {
        Equation(CombineFunction function, CombineFactor factor) {
            this(function, factor, false);
        }

        Unit of(CombineLocal local, CombineOther other) {
            return new Unit(this, local, other, false);
        }

        Unit ofTextureAnd(CombineLocal local) {
            return of(local, GR_COMBINE_OTHER_TEXTURE);
        }
    }

    /** An equation and its inputs. A flat unit iterates the colour of {@code grConstantColorValue4}, without gradients. */
    record Unit(Equation equation, CombineLocal local, CombineOther other, boolean flat) {
        Unit flattened() {
            return new Unit(equation, local, other, true);
        }
    }

    private static final Equation ZERO = new Equation(GR_COMBINE_FUNCTION_ZERO, GR_COMBINE_FACTOR_NONE);
    private static final Equation ONE = new Equation(GR_COMBINE_FUNCTION_ZERO, GR_COMBINE_FACTOR_NONE, true);
    private static final Equation LOCAL = new Equation(GR_COMBINE_FUNCTION_LOCAL, GR_COMBINE_FACTOR_NONE);
    private static final Equation OTHER = new Equation(GR_COMBINE_FUNCTION_SCALE_OTHER, GR_COMBINE_FACTOR_ONE);
    private static final Equation SUM = new Equation(GR_COMBINE_FUNCTION_SCALE_OTHER_ADD_LOCAL, GR_COMBINE_FACTOR_ONE);
    private static final Equation DIFFERENCE =
            new Equation(GR_COMBINE_FUNCTION_SCALE_OTHER_MINUS_LOCAL, GR_COMBINE_FACTOR_ONE);
    private static final Equation PRODUCT = new Equation(GR_COMBINE_FUNCTION_SCALE_OTHER, GR_COMBINE_FACTOR_LOCAL);
    private static final Equation PRODUCT_PLUS_ALPHA =
            new Equation(GR_COMBINE_FUNCTION_SCALE_OTHER_ADD_LOCAL_ALPHA, GR_COMBINE_FACTOR_LOCAL);
    private static final Equation FADED = new Equation(GR_COMBINE_FUNCTION_SCALE_OTHER, GR_COMBINE_FACTOR_LOCAL_ALPHA);
    private static final Equation FADED_PLUS_LOCAL =
            new Equation(GR_COMBINE_FUNCTION_SCALE_OTHER_ADD_LOCAL, GR_COMBINE_FACTOR_LOCAL_ALPHA);

    private static final Unit CONSTANT = LOCAL.of(GR_COMBINE_LOCAL_CONSTANT, GR_COMBINE_OTHER_CONSTANT);
    private static final Unit ITERATED = LOCAL.of(GR_COMBINE_LOCAL_ITERATED, GR_COMBINE_OTHER_CONSTANT);
    private static final Unit DECAL = OTHER.ofTextureAnd(GR_COMBINE_LOCAL_CONSTANT);
    private static final Unit MODULATED = PRODUCT.ofTextureAnd(GR_COMBINE_LOCAL_ITERATED);
    private static final Unit WHITE_HIGHLIGHT = PRODUCT_PLUS_ALPHA.ofTextureAnd(GR_COMBINE_LOCAL_ITERATED);
    private static final Unit COLORED_HIGHLIGHT = FADED_PLUS_LOCAL.ofTextureAnd(GR_COMBINE_LOCAL_ITERATED);

    private static final List<Unit> ALPHA = List.of(CONSTANT, ITERATED, DECAL, MODULATED);

    private static final List<Unit> COLOR = List.of(
            ZERO.of(GR_COMBINE_LOCAL_CONSTANT, GR_COMBINE_OTHER_CONSTANT),
            CONSTANT,
            ITERATED,
            ITERATED.flattened(),
            DECAL,
            PRODUCT.ofTextureAnd(GR_COMBINE_LOCAL_CONSTANT),
            MODULATED,
            MODULATED.flattened(),
            WHITE_HIGHLIGHT,
            FADED.ofTextureAnd(GR_COMBINE_LOCAL_CONSTANT),
            COLORED_HIGHLIGHT,
            SUM.ofTextureAnd(GR_COMBINE_LOCAL_ITERATED),
            DIFFERENCE.ofTextureAnd(GR_COMBINE_LOCAL_ITERATED),
            blend(GR_COMBINE_FACTOR_TEXTURE_ALPHA).of(GR_COMBINE_LOCAL_CONSTANT, GR_COMBINE_OTHER_ITERATED),
            COLORED_HIGHLIGHT,
            WHITE_HIGHLIGHT,
            ONE.of(GR_COMBINE_LOCAL_CONSTANT, GR_COMBINE_OTHER_CONSTANT));

    private static final List<Equation> TEXTURE = List.of(
            ZERO,
            LOCAL,
            OTHER,
            SUM,
            PRODUCT,
            DIFFERENCE,
            blend(GR_COMBINE_FACTOR_ONE_MINUS_DETAIL_FACTOR),
            blend(GR_COMBINE_FACTOR_DETAIL_FACTOR),
            blend(GR_COMBINE_FACTOR_ONE_MINUS_LOD_FRACTION),
            blend(GR_COMBINE_FACTOR_LOD_FRACTION),
            ONE);

    private Presets() {}

    static Unit of(AlphaSource source) {
        return ALPHA.get(source.value());
    }

    static Unit of(ColorCombineFunction function) {
        return COLOR.get(function.value());
    }

    static Equation of(TextureCombineFunction function) {
        return TEXTURE.get(function.value());
    }

    private static Equation blend(CombineFactor factor) {
        return new Equation(GR_COMBINE_FUNCTION_BLEND, factor);
    }
}
