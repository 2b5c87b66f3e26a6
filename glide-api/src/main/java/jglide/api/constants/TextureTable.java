package jglide.api.constants;

/**
 * A table that gives texels their colours.
 *
 * @param value the value in C
 */
public record TextureTable(int value) implements GlideConstant {
    public static final TextureTable GR_TEXTABLE_NCC0 = new TextureTable(0);
    public static final TextureTable GR_TEXTABLE_NCC1 = new TextureTable(1);
    public static final TextureTable GR_TEXTABLE_PALETTE = new TextureTable(2);

    @Override
    public String toString() {
        return ConstantNames.describe(this);
    }
}
