package jglide.api.constants;

/**
 * How the mipmap level is chosen.
 *
 * @param value the value in C
 */
public record MipMapMode(int value) implements GlideConstant {
    public static final MipMapMode GR_MIPMAP_DISABLE = new MipMapMode(0);
    public static final MipMapMode GR_MIPMAP_NEAREST = new MipMapMode(1);
    public static final MipMapMode GR_MIPMAP_NEAREST_DITHER = new MipMapMode(2);

    @Override
    public String toString() {
        return ConstantNames.describe(this);
    }
}
