package jglide.api.register;

/** The fields of {@code lfbMode}: how the linear frame buffer is read and written. */
public final class LfbMode {
    public static final Field WRITE_FORMAT = new Field(0, 4);
    public static final Field WRITE_BUFFER = new Field(4, 2);
    public static final Field READ_BUFFER = new Field(6, 2);
    public static final Field PIXEL_PIPELINE = new Field(8, 1);
    public static final Field RGBA_LANES = new Field(9, 2);
    public static final Field SWAP_WORDS_ON_WRITE = new Field(11, 1);
    public static final Field SWIZZLE_BYTES_ON_WRITE = new Field(12, 1);
    public static final Field Y_ORIGIN_BOTTOM = new Field(13, 1);
    public static final Field SWAP_WORDS_ON_READ = new Field(15, 1);
    public static final Field SWIZZLE_BYTES_ON_READ = new Field(16, 1);

    private LfbMode() {}
}
