package jglide.api.constants;

/**
 * A texture mapping unit. Texels flow from higher numbers to lower.
 *
 * @param value the value in C
 */
public record Tmu(int value) implements GlideConstant {
    public static final Tmu GR_TMU0 = new Tmu(0);
    public static final Tmu GR_TMU1 = new Tmu(1);
    public static final Tmu GR_TMU2 = new Tmu(2);

    @Override
    public String toString() {
        return ConstantNames.describe(this);
    }
}
