package jglide.api.constants;

/**
 * The order of the four bytes of a packed colour, most significant first.
 *
 * @param value the value in C
 */
public record ColorFormat(int value) implements GlideConstant {
    public static final ColorFormat GR_COLORFORMAT_ARGB = new ColorFormat(0);
    public static final ColorFormat GR_COLORFORMAT_ABGR = new ColorFormat(1);
    public static final ColorFormat GR_COLORFORMAT_RGBA = new ColorFormat(2);
    public static final ColorFormat GR_COLORFORMAT_BGRA = new ColorFormat(3);

    @Override
    public String toString() {
        return ConstantNames.describe(this);
    }
}
