package jglide.api.constants;

/**
 * The levels that one base address of a multibase texture locates.
 *
 * @param value the value in C
 */
public record BaseRange(int value) implements GlideConstant {
    public static final BaseRange GR_TEXBASE_256 = new BaseRange(0);
    public static final BaseRange GR_TEXBASE_128 = new BaseRange(1);
    public static final BaseRange GR_TEXBASE_64 = new BaseRange(2);
    public static final BaseRange GR_TEXBASE_32_TO_1 = new BaseRange(3);

    @Override
    public String toString() {
        return ConstantNames.describe(this);
    }
}
