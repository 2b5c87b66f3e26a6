package jglide.api.constants;

/**
 * Which triangles are dropped, by the sign of their area.
 *
 * @param value the value in C
 */
public record CullMode(int value) implements GlideConstant {
    public static final CullMode GR_CULL_DISABLE = new CullMode(0);
    public static final CullMode GR_CULL_NEGATIVE = new CullMode(1);
    public static final CullMode GR_CULL_POSITIVE = new CullMode(2);

    @Override
    public String toString() {
        return ConstantNames.describe(this);
    }
}
