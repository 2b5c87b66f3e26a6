package jglide.api.constants;

/**
 * Which mipmap levels one TMU holds of a texture split over two.
 *
 * @param value the value in C
 */
public record LevelMask(int value) implements GlideConstant {
    public static final LevelMask GR_MIPMAPLEVELMASK_EVEN = new LevelMask(1);
    public static final LevelMask GR_MIPMAPLEVELMASK_ODD = new LevelMask(2);
    public static final LevelMask GR_MIPMAPLEVELMASK_BOTH = new LevelMask(3);

    @Override
    public String toString() {
        return ConstantNames.describe(this);
    }
}
