package jglide.api.register;

/** The fields of {@code fogMode}. */
public final class FogModeBits {
    public static final Field ENABLE = new Field(0, 1);
    public static final Field ADD = new Field(1, 1);
    public static final Field MULTIPLY = new Field(2, 1);
    public static final Field FROM_ALPHA = new Field(3, 1);
    public static final Field FROM_Z = new Field(4, 1);
    public static final Field CONSTANT = new Field(5, 1);

    private FogModeBits() {}
}
