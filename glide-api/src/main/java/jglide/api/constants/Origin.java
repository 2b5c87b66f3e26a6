package jglide.api.constants;

/**
 * The screen corner at which y is 0.
 *
 * @param value the value in C
 */
public record Origin(int value) implements GlideConstant {
    public static final Origin GR_ORIGIN_UPPER_LEFT = new Origin(0);
    public static final Origin GR_ORIGIN_LOWER_LEFT = new Origin(1);
    public static final Origin GR_ORIGIN_ANY = new Origin(255);

    @Override
    public String toString() {
        return ConstantNames.describe(this);
    }
}
