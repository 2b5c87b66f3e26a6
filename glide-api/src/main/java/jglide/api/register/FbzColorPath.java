package jglide.api.register;

/** The fields of {@code fbzColorPath}: the inputs and equations of the colour and alpha combine units. */
public final class FbzColorPath {
    public static final Field RGB_SELECT = new Field(0, 2);
    public static final Field ALPHA_SELECT = new Field(2, 2);
    public static final Field LOCAL_SELECT = new Field(4, 1);
    public static final Field ALPHA_LOCAL_SELECT = new Field(5, 2);
    public static final Field LOCAL_SELECT_OVERRIDE = new Field(7, 1);
    public static final Field COLOR_COMBINE = new Field(8, 9);
    public static final Field ALPHA_COMBINE = new Field(17, 9);
    public static final Field SUBPIXEL_ADJUST = new Field(26, 1);
    public static final Field TEXTURE_ENABLE = new Field(27, 1);

    private FbzColorPath() {}
}
