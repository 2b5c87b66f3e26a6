package jglide.api.constants;

/**
 * The scale factor in a combine unit's equation.
 *
 * @param value the value in C
 */
public record CombineFactor(int value) implements GlideConstant {
    public static final CombineFactor GR_COMBINE_FACTOR_ZERO = new CombineFactor(0);
    public static final CombineFactor GR_COMBINE_FACTOR_NONE = new CombineFactor(0);
    public static final CombineFactor GR_COMBINE_FACTOR_LOCAL = new CombineFactor(1);
    public static final CombineFactor GR_COMBINE_FACTOR_OTHER_ALPHA = new CombineFactor(2);
    public static final CombineFactor GR_COMBINE_FACTOR_LOCAL_ALPHA = new CombineFactor(3);
    public static final CombineFactor GR_COMBINE_FACTOR_TEXTURE_ALPHA = new CombineFactor(4);
    public static final CombineFactor GR_COMBINE_FACTOR_TEXTURE_RGB = new CombineFactor(5);
    public static final CombineFactor GR_COMBINE_FACTOR_DETAIL_FACTOR = new CombineFactor(4);
    public static final CombineFactor GR_COMBINE_FACTOR_LOD_FRACTION = new CombineFactor(5);
    public static final CombineFactor GR_COMBINE_FACTOR_ONE = new CombineFactor(8);
    public static final CombineFactor GR_COMBINE_FACTOR_ONE_MINUS_LOCAL = new CombineFactor(9);
    public static final CombineFactor GR_COMBINE_FACTOR_ONE_MINUS_OTHER_ALPHA = new CombineFactor(10);
    public static final CombineFactor GR_COMBINE_FACTOR_ONE_MINUS_LOCAL_ALPHA = new CombineFactor(11);
    public static final CombineFactor GR_COMBINE_FACTOR_ONE_MINUS_TEXTURE_ALPHA = new CombineFactor(12);
    public static final CombineFactor GR_COMBINE_FACTOR_ONE_MINUS_DETAIL_FACTOR = new CombineFactor(12);
    public static final CombineFactor GR_COMBINE_FACTOR_ONE_MINUS_LOD_FRACTION = new CombineFactor(13);

    @Override
    public String toString() {
        return ConstantNames.describe(this);
    }
}
