package jglide.api.constants;

/**
 * The ordered dither that narrows colours to 16 bits.
 *
 * @param value the value in C
 */
public record DitherMode(int value) implements GlideConstant {
    public static final DitherMode GR_DITHER_DISABLE = new DitherMode(0);
    public static final DitherMode GR_DITHER_2x2 = new DitherMode(1);
    public static final DitherMode GR_DITHER_4x4 = new DitherMode(2);

    @Override
    public String toString() {
        return ConstantNames.describe(this);
    }
}
