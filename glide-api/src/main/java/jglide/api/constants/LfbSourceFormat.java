package jglide.api.constants;

/**
 * The format of the pixels given to {@code grLfbWriteRegion}.
 *
 * @param value the value in C
 */
public record LfbSourceFormat(int value) implements GlideConstant {
    public static final LfbSourceFormat GR_LFB_SRC_FMT_565 = new LfbSourceFormat(0);
    public static final LfbSourceFormat GR_LFB_SRC_FMT_555 = new LfbSourceFormat(1);
    public static final LfbSourceFormat GR_LFB_SRC_FMT_1555 = new LfbSourceFormat(2);
    public static final LfbSourceFormat GR_LFB_SRC_FMT_888 = new LfbSourceFormat(4);
    public static final LfbSourceFormat GR_LFB_SRC_FMT_8888 = new LfbSourceFormat(5);
    public static final LfbSourceFormat GR_LFB_SRC_FMT_565_DEPTH = new LfbSourceFormat(12);
    public static final LfbSourceFormat GR_LFB_SRC_FMT_555_DEPTH = new LfbSourceFormat(13);
    public static final LfbSourceFormat GR_LFB_SRC_FMT_1555_DEPTH = new LfbSourceFormat(14);
    public static final LfbSourceFormat GR_LFB_SRC_FMT_ZA16 = new LfbSourceFormat(15);
    public static final LfbSourceFormat GR_LFB_SRC_FMT_RLE16 = new LfbSourceFormat(128);

    /** Returns the size of a pixel, which is that of the write mode with the same value. */
    public int pixelBytes() {
        return new LfbWriteMode(value).pixelBytes();
    }

    @Override
    public String toString() {
        return ConstantNames.describe(this);
    }
}
