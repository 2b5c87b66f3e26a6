package jglide.api.constants;

/**
 * A preset of a texture combine unit.
 *
 * @param value the value in C
 */
public record TextureCombineFunction(int value) implements GlideConstant {
    public static final TextureCombineFunction GR_TEXTURECOMBINE_ZERO = new TextureCombineFunction(0);
    public static final TextureCombineFunction GR_TEXTURECOMBINE_DECAL = new TextureCombineFunction(1);
    public static final TextureCombineFunction GR_TEXTURECOMBINE_OTHER = new TextureCombineFunction(2);
    public static final TextureCombineFunction GR_TEXTURECOMBINE_ADD = new TextureCombineFunction(3);
    public static final TextureCombineFunction GR_TEXTURECOMBINE_MULTIPLY = new TextureCombineFunction(4);
    public static final TextureCombineFunction GR_TEXTURECOMBINE_SUBTRACT = new TextureCombineFunction(5);
    public static final TextureCombineFunction GR_TEXTURECOMBINE_DETAIL = new TextureCombineFunction(6);
    public static final TextureCombineFunction GR_TEXTURECOMBINE_DETAIL_OTHER = new TextureCombineFunction(7);
    public static final TextureCombineFunction GR_TEXTURECOMBINE_TRILINEAR_ODD = new TextureCombineFunction(8);
    public static final TextureCombineFunction GR_TEXTURECOMBINE_TRILINEAR_EVEN = new TextureCombineFunction(9);
    public static final TextureCombineFunction GR_TEXTURECOMBINE_ONE = new TextureCombineFunction(10);

    @Override
    public String toString() {
        return ConstantNames.describe(this);
    }
}
