package jglide.api.constants;

/**
 * The direction of a frame buffer lock, with an optional flag.
 *
 * @param value the value in C
 */
public record LockType(int value) implements GlideConstant {
    public static final LockType GR_LFB_READ_ONLY = new LockType(0);
    public static final LockType GR_LFB_WRITE_ONLY = new LockType(1);
    public static final LockType GR_LFB_NOIDLE = new LockType(16);

    /** Returns this value with a flag set. */
    public LockType with(LockType flag) {
        return new LockType(value | flag.value);
    }

    /** Returns whether this is the write lock, with or without the flag. */
    public boolean writes() {
        return (value & GR_LFB_WRITE_ONLY.value) != 0;
    }

    @Override
    public String toString() {
        return ConstantNames.describe(this);
    }
}
