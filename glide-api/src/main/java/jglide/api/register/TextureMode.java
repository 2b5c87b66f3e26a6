package jglide.api.register;

/** The fields of {@code textureMode}. */
public final class TextureMode {
    public static final Field PERSPECTIVE = new Field(0, 1);
    public static final Field MIN_BILINEAR = new Field(1, 1);
    public static final Field MAG_BILINEAR = new Field(2, 1);
    public static final Field CLAMP_NEGATIVE_W = new Field(3, 1);
    public static final Field LOD_DITHER = new Field(4, 1);
    public static final Field NCC_SELECT = new Field(5, 1);
    public static final Field CLAMP_S = new Field(6, 1);
    public static final Field CLAMP_T = new Field(7, 1);
    public static final Field FORMAT = new Field(8, 4);
    public static final Field COLOR_COMBINE = new Field(12, 9);
    public static final Field ALPHA_COMBINE = new Field(21, 9);
    public static final Field TRILINEAR = new Field(30, 1);
    public static final Field SEQUENTIAL_8_BIT_DOWNLOAD = new Field(31, 1);

    private TextureMode() {}
}
