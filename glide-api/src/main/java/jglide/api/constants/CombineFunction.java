package jglide.api.constants;

/**
 * The equation of a colour, alpha or texture combine unit.
 *
 * @param value the value in C
 */
public record CombineFunction(int value) implements GlideConstant {
    public static final CombineFunction GR_COMBINE_FUNCTION_ZERO = new CombineFunction(0);
    public static final CombineFunction GR_COMBINE_FUNCTION_NONE = new CombineFunction(0);
    public static final CombineFunction GR_COMBINE_FUNCTION_LOCAL = new CombineFunction(1);
    public static final CombineFunction GR_COMBINE_FUNCTION_LOCAL_ALPHA = new CombineFunction(2);
    public static final CombineFunction GR_COMBINE_FUNCTION_SCALE_OTHER = new CombineFunction(3);
    public static final CombineFunction GR_COMBINE_FUNCTION_BLEND_OTHER = new CombineFunction(3);
    public static final CombineFunction GR_COMBINE_FUNCTION_SCALE_OTHER_ADD_LOCAL = new CombineFunction(4);
    public static final CombineFunction GR_COMBINE_FUNCTION_SCALE_OTHER_ADD_LOCAL_ALPHA = new CombineFunction(5);
    public static final CombineFunction GR_COMBINE_FUNCTION_SCALE_OTHER_MINUS_LOCAL = new CombineFunction(6);
    public static final CombineFunction GR_COMBINE_FUNCTION_SCALE_OTHER_MINUS_LOCAL_ADD_LOCAL = new CombineFunction(7);
    public static final CombineFunction GR_COMBINE_FUNCTION_BLEND = new CombineFunction(7);
    public static final CombineFunction GR_COMBINE_FUNCTION_SCALE_OTHER_MINUS_LOCAL_ADD_LOCAL_ALPHA =
            new CombineFunction(8);
    public static final CombineFunction GR_COMBINE_FUNCTION_SCALE_MINUS_LOCAL_ADD_LOCAL = new CombineFunction(9);
    public static final CombineFunction GR_COMBINE_FUNCTION_BLEND_LOCAL = new CombineFunction(9);
    public static final CombineFunction GR_COMBINE_FUNCTION_SCALE_MINUS_LOCAL_ADD_LOCAL_ALPHA = new CombineFunction(16);

    @Override
    public String toString() {
        return ConstantNames.describe(this);
    }
}
