package jglide.api.constants;

/**
 * What a {@code grHints} call is about.
 *
 * @param value the value in C
 */
public record Hint(int value) implements GlideConstant {
    public static final Hint GR_HINT_STWHINT = new Hint(0);
    public static final Hint GR_HINT_FIFOCHECKHINT = new Hint(1);
    public static final Hint GR_HINT_FPUPRECISION = new Hint(2);
    public static final Hint GR_HINT_ALLOW_MIPMAP_DITHER = new Hint(3);
    public static final Hint GR_HINT_LFB_WRITE = new Hint(4);
    public static final Hint GR_HINT_LFB_PROTECT = new Hint(5);
    public static final Hint GR_HINT_LFB_RESET = new Hint(6);

    @Override
    public String toString() {
        return ConstantNames.describe(this);
    }
}
