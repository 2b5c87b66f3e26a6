package jglide.voodoo.raster.stage;

import jglide.voodoo.register.Field;

/** The arithmetic of one texture coordinate, in sixteenths of a texel of the chosen level. */
public final class Axis {
    /** Shifts a 14.18 coordinate to sixteenths at level 0. */
    static final int TO_SIXTEENTHS = 14;

    /** Bilinear samples are taken about texel centres. */
    static final int HALF_TEXEL = 8;

    private Axis() {}

    /** Returns 0 if the coordinate is clamped; else a bound, and bits for the other bound, that nothing reaches. */
    static int reach(Field clamp, int textureMode) {
        return clamp.isSet(textureMode) ? 0 : Integer.MAX_VALUE;
    }

    /**
     * Returns a sample's first texel in 8.4. Clamping to the centres of the outer texels gives their neighbours no
     * weight, so it does not matter that a decoded texture's neighbours always wrap.
     */
    public static int sample(int coordinate, int level, int half, int lastTexel, int reach) {
        int sixteenths = (coordinate >> (TO_SIXTEENTHS + level)) - half;
        return Math.min(Math.max(sixteenths, -reach), lastTexel << 4 | reach) & (lastTexel << 4 | 15);
    }

    /** Packs the weights of the right and the lower neighbour in the halves of an int. */
    static int weights(int s, int t) {
        return (t << 16 | s) & 0xF000F;
    }
}
