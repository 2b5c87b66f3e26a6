package jglide.voodoo.raster.data;

import jglide.api.register.FbzMode;

/** The narrowing of 8-bit channels to RGB 565. */
public final class Dithering {
    /** The scale of a value in a plane of dither values. */
    public static final int SHIFT = 7;

    /** The matrices repeat after this many pixels. */
    public static final int PERIOD = 4;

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
    public static int pack(int red, int green, int blue) {
        return (red & 0xF800) | (green >>> 5 & 0x7E0) | blue >>> 11;
    }

    /** Narrows the colour of one pixel. */
    public static int narrow(int color, int fbzMode, int x, int y) {
        return FbzMode.DITHER_ENABLE.isSet(fbzMode) ? dither(color, entry(fbzMode, x, y) << SHIFT) : truncate(color);
    }

    /** Narrows some colours of a row into the same places of another array. Index 0 is column x. */
    public static void narrow(int[] colors, int[] out, int start, int end, int fbzMode, int x, int y) {
        if (!FbzMode.DITHER_ENABLE.isSet(fbzMode)) {
            for (int i = start; i < end; i++) {
                out[i] = truncate(colors[i]);
            }
            return;
        }
        for (int i = start; i < Math.min(start + PERIOD, end); i++) {
            out[i] = entry(fbzMode, x + i, y) << SHIFT;
        }
        for (int done = PERIOD; start + done < end; done *= 2) {
            System.arraycopy(out, start, out, start + done, Math.min(done, end - start - done));
        }
        for (int i = start; i < end; i++) {
            out[i] = dither(colors[i], out[i]);
        }
    }

    private static int truncate(int rgb) {
        return pack(rgb >> 8, rgb, rgb << 8 & 0xFFFF);
    }

    private static int dither(int rgb, int dither) {
        return pack(
                fiveBits(rgb >> 16 & 255, dither), sixBits(rgb >> 8 & 255, dither >> 1), fiveBits(rgb & 255, dither));
    }
}
