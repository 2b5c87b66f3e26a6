package jglide.voodoo.raster.data;

import jglide.voodoo.register.FbzMode;

/** The narrowing of 8-bit channels to RGB 565. */
public final class Dithering {
    /** The scale of a value in a plane of dither values. */
    public static final int SHIFT = 7;

    private Dithering() {}

    /** Returns an entry of the ordered matrix that {@code fbzMode} selects. */
    public static int entry(int fbzMode, int x, int y) {
        int coarse = ((x ^ y) & 1) << 3 | (y & 1) << 2;
        return coarse | (FbzMode.DITHER_2X2.isSet(fbzMode) ? 2 : ((x ^ y) & 2) | (y & 2) >> 1);
    }

    /**
     * Returns, in the top five of 16 bits, {@code (2v - v / 16 + v / 128 + d) / 16} with every division rounded down.
     * The dither value d comes {@linkplain #SHIFT scaled}.
     */
    public static int fiveBits(int value, int dither) {
        return value * 248 + (value & 0x80) + 120 + dither;
    }

    /** Returns, in the top six of 16 bits, {@code (4v - v / 16 + v / 64 + d) / 16}, given half the scaled d. */
    public static int sixBits(int value, int halfDither) {
        return value * 252 + (value & 0xC0) + 60 + halfDither;
    }

    /** Packs the top bits of three 16-bit values. */
    public static char pack(char red, char green, char blue) {
        return (char) ((red & 0xF800) | (green >>> 5 & 0x7E0) | blue >>> 11);
    }

    /** Narrows a colour for the pixel (x, y) as {@code fbzMode} says. */
    public static char narrow(int rgb, int fbzMode, int x, int y) {
        if (!FbzMode.DITHER_ENABLE.isSet(fbzMode)) {
            return pack((char) (rgb >> 8), (char) rgb, (char) (rgb << 8));
        }
        int dither = entry(fbzMode, x, y) << SHIFT;
        return pack((char) fiveBits(rgb >> 16 & 255, dither), (char) sixBits(rgb >> 8 & 255, dither >> 1), (char)
                fiveBits(rgb & 255, dither));
    }
}
