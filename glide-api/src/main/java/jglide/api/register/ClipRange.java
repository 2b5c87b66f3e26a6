package jglide.api.register;

/** The fields of {@code clipLeftRight} and {@code clipLowYHighY}. The end is excluded. */
public final class ClipRange {
    public static final Field END = new Field(0, 10);
    public static final Field START = new Field(16, 10);

    private ClipRange() {}
}
