package jglide.api.register;

/** The fields of {@code fbzMode}: clipping, the depth test, dithering and the write masks. */
public final class FbzMode {
    public static final Field CLIP_ENABLE = new Field(0, 1);
    public static final Field CHROMA_KEY_ENABLE = new Field(1, 1);
    public static final Field STIPPLE_ENABLE = new Field(2, 1);
    public static final Field W_BUFFER = new Field(3, 1);
    public static final Field DEPTH_ENABLE = new Field(4, 1);
    public static final Field DEPTH_FUNCTION = new Field(5, 3);
    public static final Field DITHER_ENABLE = new Field(8, 1);
    public static final Field RGB_WRITE = new Field(9, 1);
    public static final Field AUX_WRITE = new Field(10, 1);
    public static final Field DITHER_2X2 = new Field(11, 1);
    public static final Field STIPPLE_PATTERN = new Field(12, 1);
    public static final Field ALPHA_MASK_ENABLE = new Field(13, 1);
    public static final Field DRAW_BUFFER = new Field(14, 2);
    public static final Field DEPTH_BIAS_ENABLE = new Field(16, 1);
    public static final Field Y_ORIGIN_BOTTOM = new Field(17, 1);
    public static final Field ALPHA_PLANES = new Field(18, 1);
    public static final Field DITHER_SUBTRACT = new Field(19, 1);
    public static final Field COMPARE_TO_BIAS = new Field(20, 1);

    private FbzMode() {}
}
