package jglide.api.constants;

/**
 * What a coordinate beyond a texture's edge reads.
 *
 * @param value the value in C
 */
public record ClampMode(int value) implements GlideConstant {
    public static final ClampMode GR_TEXTURECLAMP_WRAP = new ClampMode(0);
    public static final ClampMode GR_TEXTURECLAMP_CLAMP = new ClampMode(1);

    @Override
    public String toString() {
        return ConstantNames.describe(this);
    }
}
