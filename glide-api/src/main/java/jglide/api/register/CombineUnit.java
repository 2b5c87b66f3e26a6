package jglide.api.register;

/** The nine bits that configure any of the four kinds of combine unit, in {@link FbzColorPath} and {@link TextureMode}. */
public final class CombineUnit {
    public static final Field ZERO_OTHER = new Field(0, 1);
    public static final Field SUBTRACT_LOCAL = new Field(1, 1);
    public static final Field FACTOR_SELECT = new Field(2, 3);
    public static final Field REVERSE_BLEND = new Field(5, 1);
    public static final Field ADD_LOCAL = new Field(6, 1);
    public static final Field ADD_LOCAL_ALPHA = new Field(7, 1);
    public static final Field INVERT_OUTPUT = new Field(8, 1);

    private CombineUnit() {}
}
