package jglide.api.register;

/** The fields of {@code alphaMode}: the alpha test and blending. */
public final class AlphaMode {
    public static final Field TEST_ENABLE = new Field(0, 1);
    public static final Field TEST_FUNCTION = new Field(1, 3);
    public static final Field BLEND_ENABLE = new Field(4, 1);
    public static final Field SOURCE_RGB_FACTOR = new Field(8, 4);
    public static final Field DESTINATION_RGB_FACTOR = new Field(12, 4);
    public static final Field SOURCE_ALPHA_FACTOR = new Field(16, 4);
    public static final Field DESTINATION_ALPHA_FACTOR = new Field(20, 4);
    public static final Field REFERENCE = new Field(24, 8);

    private AlphaMode() {}
}
