package jglide.api.constants;

/**
 * One of a TMU's two tables for YIQ textures.
 *
 * @param value the value in C
 */
public record NccTable(int value) implements GlideConstant {
    public static final NccTable GR_NCCTABLE_NCC0 = new NccTable(0);
    public static final NccTable GR_NCCTABLE_NCC1 = new NccTable(1);

    @Override
    public String toString() {
        return ConstantNames.describe(this);
    }
}
