package jglide.api.register;

/** The fields of {@code tLOD}. The limits are 4.2 and the bias is signed 4.2. */
public final class TextureLod {
    public static final Field MIN = new Field(0, 6);
    public static final Field MAX = new Field(6, 6);
    public static final Field BIAS = new Field(12, 6);
    public static final Field ODD = new Field(18, 1);
    public static final Field SPLIT = new Field(19, 1);
    public static final Field S_IS_WIDER = new Field(20, 1);
    public static final Field ASPECT = new Field(21, 2);
    public static final Field MULTIBASE = new Field(24, 1);
    public static final Field SWIZZLE_BYTES = new Field(25, 1);
    public static final Field SWAP_WORDS = new Field(26, 1);

    private TextureLod() {}
}
