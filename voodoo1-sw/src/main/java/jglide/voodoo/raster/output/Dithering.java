package jglide.voodoo.raster.output;

import jglide.api.register.FbzMode;

/** The narrowing of 8-bit channels to RGB 565. */
public final class Dithering {
    /** How far an entry of the matrix is shifted left in its signal. */
    public static final int SHIFT = 7;

    /** The matrices repeat after this many pixels. */
    public static final int PERIOD = 4;

    private Dithering() {}

    /** Returns an entry of an ordered matrix, from 0 to 15. */
    public static int entry(boolean is2x2, int x, int y) {
        int coarse = ((x ^ y) & 1) << 3 | (y & 1) << 2;
        return coarse | (is2x2 ? 2 : ((x ^ y) & 2) | (y & 2) >> 1);
    }

    /**
     * Takes a {@linkplain #SHIFT shifted} entry d. The chip narrows a value v to five bits as {@code (2v - v / 16 + v / 128 +
     * d) / 16}, and to six as {@code (4v - v / 16 + v / 64 + d) / 16}, and rounds each division down. The sums here have
     * the same results in the top of 16 bits.
     */
    static int dither(int red, int green, int blue, int entry) {
        return pack(
                red * 248 + (red & 0x80) + 120 + entry,
                green * 252 + (green & 0xC0) + 60 + (entry >> 1),
                blue * 248 + (blue & 0x80) + 120 + entry);
    }

    /** Packs the top bits of three 16-bit values. */
    static int pack(int red, int green, int blue) {
        return (red & 0xF800) | (green >>> 5 & 0x7E0) | blue >>> 11;
    }

    /** Narrows the colour of one pixel. */
    public static int narrow(int rgb, int fbzMode, int x, int y) {
        return FbzMode.DITHER_ENABLE.isSet(fbzMode) ? dither(rgb, shiftedEntry(fbzMode, x, y)) : truncate(rgb);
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
            out[i] = shiftedEntry(fbzMode, x + i, y);
        }
        for (int done = PERIOD; start + done < end; done *= 2) {
            System.arraycopy(out, start, out, start + done, Math.min(done, end - start - done));
        }
        for (int i = start; i < end; i++) {
            out[i] = dither(colors[i], out[i]);
        }
    }

    private static int shiftedEntry(int fbzMode, int x, int y) {
        return entry(FbzMode.DITHER_2X2.isSet(fbzMode), x, y) << SHIFT;
    }

    private static int truncate(int rgb) {
        return pack(rgb >> 8, rgb, rgb << 8 & 0xFFFF);
    }

    private static int dither(int rgb, int entry) {
        return dither(rgb >> 16 & 255, rgb >> 8 & 255, rgb & 255, entry);
    }
}
