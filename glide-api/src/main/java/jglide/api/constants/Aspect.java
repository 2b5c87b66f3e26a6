package jglide.api.constants;

/**
 * The ratio of a texture's width to its height.
 *
 * @param value the value in C
 */
public record Aspect(int value) implements GlideConstant {
    public static final Aspect GR_ASPECT_8x1 = new Aspect(0);
    public static final Aspect GR_ASPECT_4x1 = new Aspect(1);
    public static final Aspect GR_ASPECT_2x1 = new Aspect(2);
    public static final Aspect GR_ASPECT_1x1 = new Aspect(3);
    public static final Aspect GR_ASPECT_1x2 = new Aspect(4);
    public static final Aspect GR_ASPECT_1x4 = new Aspect(5);
    public static final Aspect GR_ASPECT_1x8 = new Aspect(6);

    @Override
    public String toString() {
        return ConstantNames.describe(this);
    }
}
