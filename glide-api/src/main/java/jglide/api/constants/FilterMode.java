package jglide.api.constants;

/**
 * How texels are sampled.
 *
 * @param value the value in C
 */
public record FilterMode(int value) implements GlideConstant {
    public static final FilterMode GR_TEXTUREFILTER_POINT_SAMPLED = new FilterMode(0);
    public static final FilterMode GR_TEXTUREFILTER_BILINEAR = new FilterMode(1);

    @Override
    public String toString() {
        return ConstantNames.describe(this);
    }
}
