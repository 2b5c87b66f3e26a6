package jglide.api.constants;

/**
 * A change of the program's hold on the display.
 *
 * @param value the value in C
 */
public record Control(int value) implements GlideConstant {
    public static final Control GR_CONTROL_ACTIVATE = new Control(1);
    public static final Control GR_CONTROL_DEACTIVATE = new Control(2);
    public static final Control GR_CONTROL_RESIZE = new Control(3);
    public static final Control GR_CONTROL_MOVE = new Control(4);

    @Override
    public String toString() {
        return ConstantNames.describe(this);
    }
}
