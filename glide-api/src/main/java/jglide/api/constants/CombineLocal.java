package jglide.api.constants;

/**
 * The source of a combine unit's "local" input.
 *
 * @param value the value in C
 */
public record CombineLocal(int value) implements GlideConstant {
    public static final CombineLocal GR_COMBINE_LOCAL_ITERATED = new CombineLocal(0);
    public static final CombineLocal GR_COMBINE_LOCAL_CONSTANT = new CombineLocal(1);
    public static final CombineLocal GR_COMBINE_LOCAL_NONE = new CombineLocal(1);
    public static final CombineLocal GR_COMBINE_LOCAL_DEPTH = new CombineLocal(2);

    @Override
    public String toString() {
        return ConstantNames.describe(this);
    }
}
