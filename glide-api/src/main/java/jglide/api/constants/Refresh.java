package jglide.api.constants;

/**
 * A monitor refresh rate.
 *
 * @param value the value in C
 */
public record Refresh(int value) implements GlideConstant {
    public static final Refresh GR_REFRESH_60Hz = new Refresh(0);
    public static final Refresh GR_REFRESH_70Hz = new Refresh(1);
    public static final Refresh GR_REFRESH_72Hz = new Refresh(2);
    public static final Refresh GR_REFRESH_75Hz = new Refresh(3);
    public static final Refresh GR_REFRESH_80Hz = new Refresh(4);
    public static final Refresh GR_REFRESH_90Hz = new Refresh(5);
    public static final Refresh GR_REFRESH_100Hz = new Refresh(6);
    public static final Refresh GR_REFRESH_85Hz = new Refresh(7);
    public static final Refresh GR_REFRESH_120Hz = new Refresh(8);
    public static final Refresh GR_REFRESH_NONE = new Refresh(255);

    @Override
    public String toString() {
        return ConstantNames.describe(this);
    }
}
