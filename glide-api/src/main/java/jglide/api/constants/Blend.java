package jglide.api.constants;

/**
 * A factor of alpha blending. Some values mean one thing as a source factor and another as a destination factor.
 *
 * @param value the value in C
 */
public record Blend(int value) implements GlideConstant {
    public static final Blend GR_BLEND_ZERO = new Blend(0);
    public static final Blend GR_BLEND_SRC_ALPHA = new Blend(1);
    public static final Blend GR_BLEND_SRC_COLOR = new Blend(2);
    public static final Blend GR_BLEND_DST_COLOR = new Blend(2);
    public static final Blend GR_BLEND_DST_ALPHA = new Blend(3);
    public static final Blend GR_BLEND_ONE = new Blend(4);
    public static final Blend GR_BLEND_ONE_MINUS_SRC_ALPHA = new Blend(5);
    public static final Blend GR_BLEND_ONE_MINUS_SRC_COLOR = new Blend(6);
    public static final Blend GR_BLEND_ONE_MINUS_DST_COLOR = new Blend(6);
    public static final Blend GR_BLEND_ONE_MINUS_DST_ALPHA = new Blend(7);
    public static final Blend GR_BLEND_ALPHA_SATURATE = new Blend(15);
    public static final Blend GR_BLEND_PREFOG_COLOR = new Blend(15);

    /** Returns the name of this factor where it multiplies the new pixel. */
    public String sourceName() {
        return switch (value) {
            case 2 -> "GR_BLEND_DST_COLOR";
            case 6 -> "GR_BLEND_ONE_MINUS_DST_COLOR";
            default -> toString();
        };
    }

    /** Returns the name of this factor where it multiplies the stored pixel. */
    public String destinationName() {
        return equals(GR_BLEND_PREFOG_COLOR) ? "GR_BLEND_PREFOG_COLOR" : toString();
    }

    @Override
    public String toString() {
        return ConstantNames.describe(this);
    }
}
