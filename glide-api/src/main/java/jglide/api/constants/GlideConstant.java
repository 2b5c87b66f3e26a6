package jglide.api.constants;

/** A value of one of Glide's groups of constants. */
public interface GlideConstant {
    /** Returns the value in C. */
    int value();

    /** Returns whether Glide has a name for this value. */
    default boolean isNamed() {
        return ConstantNames.isNamed(getClass(), value());
    }
}
