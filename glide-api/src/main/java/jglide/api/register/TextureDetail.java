package jglide.api.register;

/** The fields of {@code tDetail}. The bias is signed. */
public final class TextureDetail {
    public static final Field MAX = new Field(0, 8);
    public static final Field BIAS = new Field(8, 6);
    public static final Field SCALE = new Field(14, 3);

    private TextureDetail() {}
}
