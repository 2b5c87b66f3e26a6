package jglide.api.constants;

/**
 * The source of a combine unit's "other" input.
 *
 * @param value the value in C
 */
public record CombineOther(int value) implements GlideConstant {
    public static final CombineOther GR_COMBINE_OTHER_ITERATED = new CombineOther(0);
    public static final CombineOther GR_COMBINE_OTHER_TEXTURE = new CombineOther(1);
    public static final CombineOther GR_COMBINE_OTHER_CONSTANT = new CombineOther(2);
    public static final CombineOther GR_COMBINE_OTHER_NONE = new CombineOther(2);

    @Override
    public String toString() {
        return ConstantNames.describe(this);
    }
}
