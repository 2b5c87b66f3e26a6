package jglide.api.constants;

/**
 * A test of an incoming value against a stored or reference value.
 *
 * @param value the value in C
 */
public record Compare(int value) implements GlideConstant {
    public static final Compare GR_CMP_NEVER = new Compare(0);
    public static final Compare GR_CMP_LESS = new Compare(1);
    public static final Compare GR_CMP_EQUAL = new Compare(2);
    public static final Compare GR_CMP_LEQUAL = new Compare(3);
    public static final Compare GR_CMP_GREATER = new Compare(4);
    public static final Compare GR_CMP_NOTEQUAL = new Compare(5);
    public static final Compare GR_CMP_GEQUAL = new Compare(6);
    public static final Compare GR_CMP_ALWAYS = new Compare(7);

    @Override
    public String toString() {
        return ConstantNames.describe(this);
    }
}
