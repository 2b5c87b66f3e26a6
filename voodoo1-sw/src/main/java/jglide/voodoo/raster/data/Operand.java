package jglide.voodoo.raster.data;

/**
 * A stage's input, in one int so that planning allocates nothing: a plane, and the bits of it that hold the value. A
 * colour has a byte for each of red, green and blue; any other operand gives all channels the same value.
 */
public final class Operand {
    private static final int COLOR = 1 << 24;

    /** Zero in every channel. */
    public static final int ZERO = color(Batch.ZEROS);

    private Operand() {}

    public static int color(int plane) {
        return bits(plane, 0, 8) | COLOR;
    }

    public static int alpha(int plane) {
        return bits(plane, 24, 8);
    }

    public static int bits(int plane, int shift, int width) {
        return plane == Batch.ZEROS ? plane | 8 << 16 | COLOR : plane | shift << 8 | width << 16;
    }

    public static int plane(int operand) {
        return operand & 0xFF;
    }

    public static int inPlane(int operand, int plane) {
        return (operand & ~0xFF) | plane;
    }

    public static boolean isColor(int operand) {
        return (operand & COLOR) != 0;
    }

    /** Returns the value's lowest bit, for the channel whose lowest bit in a colour is given. */
    public static int shift(int operand, int channel) {
        return isColor(operand) ? channel : operand >> 8 & 0xFF;
    }

    public static int mask(int operand) {
        return (1 << (operand >> 16 & 0xFF)) - 1;
    }
}
