package jglide.voodoo.raster.data;

import jglide.voodoo.register.FbzMode;

/** The narrowing of 24-bit colours to RGB 565. */
public final class Dithering {
    /** The bits of the 4 x 4 matrix that the 2 x 2 matrix shares, and the bit that it always has. */
    public static final int MASK_2X2 = 12, BIAS_2X2 = 2;

    private Dithering() {}

    /** Returns an entry of the ordered 4 x 4 matrix. */
    public static int matrix(int x, int y) {
        return ((x ^ y) & 1) << 3 | (y & 1) << 2 | ((x ^ y) & 2) | (y & 2) >> 1;
    }

    /** Scales red and blue to 5.4 and green to 6.4, adds a dither value from 0 to 15, and drops the fractions. */
    public static int dither(int rgb, int value) {
        int redBlue = rgb & 0xFF00FF;
        redBlue = 2 * redBlue - (redBlue >> 4 & 0xF000F) + (redBlue >> 7 & 0x10001) + (value << 16 | value);
        int green = rgb >> 8 & 0xFF;
        green = 4 * green - (green >> 4) + (green >> 6) + value;
        return (redBlue >> 9 & 0xF800) | (green << 1 & 0x7E0) | (redBlue >> 4 & 0x1F);
    }

    public static int truncate(int rgb) {
        return (rgb >> 8 & 0xF800) | (rgb >> 5 & 0x7E0) | (rgb >> 3 & 0x1F);
    }

    /** Narrows a range of colours as {@code fbzMode} says; the one at index 0 would be for the pixel (x, y). */
    public static void narrow(int[] colors, int start, int end, int fbzMode, int x, int y, int[] pixels) {
        for (int i = start; i < end; i++) {
            pixels[i] = narrow(colors[i], fbzMode, x + i, y);
        }
    }

    /** Narrows a colour for the pixel (x, y) as {@code fbzMode} says. */
    public static int narrow(int rgb, int fbzMode, int x, int y) {
        if (!FbzMode.DITHER_ENABLE.isSet(fbzMode)) {
            return truncate(rgb);
        }
        int value = matrix(x, y);
        return dither(rgb, FbzMode.DITHER_2X2.isSet(fbzMode) ? (value & MASK_2X2) | BIAS_2X2 : value);
    }
}
