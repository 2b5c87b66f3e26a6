package jglide.api.constants;

/**
 * A preset of the colour combine unit.
 *
 * @param value the value in C
 */
public record ColorCombineFunction(int value) implements GlideConstant {
    public static final ColorCombineFunction GR_COLORCOMBINE_ZERO = new ColorCombineFunction(0);
    public static final ColorCombineFunction GR_COLORCOMBINE_CCRGB = new ColorCombineFunction(1);
    public static final ColorCombineFunction GR_COLORCOMBINE_ITRGB = new ColorCombineFunction(2);
    public static final ColorCombineFunction GR_COLORCOMBINE_ITRGB_DELTA0 = new ColorCombineFunction(3);
    public static final ColorCombineFunction GR_COLORCOMBINE_DECAL_TEXTURE = new ColorCombineFunction(4);
    public static final ColorCombineFunction GR_COLORCOMBINE_TEXTURE_TIMES_CCRGB = new ColorCombineFunction(5);
    public static final ColorCombineFunction GR_COLORCOMBINE_TEXTURE_TIMES_ITRGB = new ColorCombineFunction(6);
    public static final ColorCombineFunction GR_COLORCOMBINE_TEXTURE_TIMES_ITRGB_DELTA0 = new ColorCombineFunction(7);
    public static final ColorCombineFunction GR_COLORCOMBINE_TEXTURE_TIMES_ITRGB_ADD_ALPHA =
            new ColorCombineFunction(8);
    public static final ColorCombineFunction GR_COLORCOMBINE_TEXTURE_TIMES_ALPHA = new ColorCombineFunction(9);
    public static final ColorCombineFunction GR_COLORCOMBINE_TEXTURE_TIMES_ALPHA_ADD_ITRGB =
            new ColorCombineFunction(10);
    public static final ColorCombineFunction GR_COLORCOMBINE_TEXTURE_ADD_ITRGB = new ColorCombineFunction(11);
    public static final ColorCombineFunction GR_COLORCOMBINE_TEXTURE_SUB_ITRGB = new ColorCombineFunction(12);
    public static final ColorCombineFunction GR_COLORCOMBINE_CCRGB_BLEND_ITRGB_ON_TEXALPHA =
            new ColorCombineFunction(13);
    public static final ColorCombineFunction GR_COLORCOMBINE_DIFF_SPEC_A = new ColorCombineFunction(14);
    public static final ColorCombineFunction GR_COLORCOMBINE_DIFF_SPEC_B = new ColorCombineFunction(15);
    public static final ColorCombineFunction GR_COLORCOMBINE_ONE = new ColorCombineFunction(16);

    @Override
    public String toString() {
        return ConstantNames.describe(this);
    }
}
