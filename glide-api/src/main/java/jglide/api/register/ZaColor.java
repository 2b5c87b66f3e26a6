package jglide.api.register;

/** The fields of {@code zaColor}: the depth bias, and the depth and alpha of clears and LFB writes. */
public final class ZaColor {
    public static final Field DEPTH = new Field(0, 16);
    public static final Field ALPHA = new Field(24, 8);

    private ZaColor() {}
}
