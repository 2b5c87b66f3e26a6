package jglide.api.constants;

/**
 * The format of pixels stored through a write lock.
 *
 * @param value the value in C
 */
public record LfbWriteMode(int value) implements GlideConstant {
    public static final LfbWriteMode GR_LFBWRITEMODE_565 = new LfbWriteMode(0);
    public static final LfbWriteMode GR_LFBWRITEMODE_555 = new LfbWriteMode(1);
    public static final LfbWriteMode GR_LFBWRITEMODE_1555 = new LfbWriteMode(2);
    public static final LfbWriteMode GR_LFBWRITEMODE_888 = new LfbWriteMode(4);
    public static final LfbWriteMode GR_LFBWRITEMODE_8888 = new LfbWriteMode(5);
    public static final LfbWriteMode GR_LFBWRITEMODE_565_DEPTH = new LfbWriteMode(12);
    public static final LfbWriteMode GR_LFBWRITEMODE_555_DEPTH = new LfbWriteMode(13);
    public static final LfbWriteMode GR_LFBWRITEMODE_1555_DEPTH = new LfbWriteMode(14);
    public static final LfbWriteMode GR_LFBWRITEMODE_ZA16 = new LfbWriteMode(15);
    public static final LfbWriteMode GR_LFBWRITEMODE_ANY = new LfbWriteMode(255);

    /** Returns the size of a stored pixel: 2 or 4 bytes. {@code GR_LFBWRITEMODE_ANY} always gives a mode of 2. */
    public int pixelBytes() {
        return value >= GR_LFBWRITEMODE_888.value && value < GR_LFBWRITEMODE_ZA16.value ? 4 : 2;
    }

    @Override
    public String toString() {
        return ConstantNames.describe(this);
    }
}
