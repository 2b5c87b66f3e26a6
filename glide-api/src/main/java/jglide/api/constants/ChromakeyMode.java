package jglide.api.constants;

/**
 * Whether pixels of the key colour are dropped.
 *
 * @param value the value in C
 */
public record ChromakeyMode(int value) implements GlideConstant {
    public static final ChromakeyMode GR_CHROMAKEY_DISABLE = new ChromakeyMode(0);
    public static final ChromakeyMode GR_CHROMAKEY_ENABLE = new ChromakeyMode(1);

    @Override
    public String toString() {
        return ConstantNames.describe(this);
    }
}
