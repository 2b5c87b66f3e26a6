package jglide.api.constants;

/**
 * A preset of the alpha combine unit.
 *
 * @param value the value in C
 */
public record AlphaSource(int value) implements GlideConstant {
    public static final AlphaSource GR_ALPHASOURCE_CC_ALPHA = new AlphaSource(0);
    public static final AlphaSource GR_ALPHASOURCE_ITERATED_ALPHA = new AlphaSource(1);
    public static final AlphaSource GR_ALPHASOURCE_TEXTURE_ALPHA = new AlphaSource(2);
    public static final AlphaSource GR_ALPHASOURCE_TEXTURE_ALPHA_TIMES_ITERATED_ALPHA = new AlphaSource(3);

    @Override
    public String toString() {
        return ConstantNames.describe(this);
    }
}
