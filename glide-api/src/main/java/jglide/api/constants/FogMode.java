package jglide.api.constants;

/**
 * The source of the fog's density, with optional flags.
 *
 * @param value the value in C
 */
public record FogMode(int value) implements GlideConstant {
    public static final FogMode GR_FOG_DISABLE = new FogMode(0);
    public static final FogMode GR_FOG_WITH_ITERATED_ALPHA = new FogMode(1);
    public static final FogMode GR_FOG_WITH_TABLE = new FogMode(2);
    public static final FogMode GR_FOG_WITH_ITERATED_Z = new FogMode(3);
    public static final FogMode GR_FOG_MULT2 = new FogMode(256);
    public static final FogMode GR_FOG_ADD2 = new FogMode(512);

    /** Returns this value with a flag set. */
    public FogMode with(FogMode flag) {
        return new FogMode(value | flag.value);
    }

    @Override
    public String toString() {
        return ConstantNames.describe(this);
    }
}
