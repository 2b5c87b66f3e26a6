package jglide.voodoo.raster.stage;

import jglide.voodoo.raster.data.TextureInput;
import jglide.voodoo.register.TextureMode;

/** The arithmetic of one texture coordinate, in sixteenths of a texel of the chosen level. */
final class Axis {
    /** Bilinear samples are taken about texel centres. */
    static final int HALF_TEXEL = 8;

    /** Times this, a number below 2^16 stands in both halves of an int. */
    static final int BOTH = 0x10001;

    private Axis() {}

    /** For S and T in the halves of an int: 0 if it is clamped, else the largest short. */
    static int reaches(int textureMode) {
        return (TextureMode.CLAMP_T.isSet(textureMode) ? 0 : 0x7FFF << 16)
                | (TextureMode.CLAMP_S.isSet(textureMode) ? 0 : 0x7FFF);
    }

    /** For S and T in the halves of an int: the start of a level's last texel. */
    static int edges(int lod, int level) {
        return (TextureInput.lastRow(lod) >> level << 16 | TextureInput.lastColumn(lod) >> level) << 4;
    }

    /**
     * Returns a sample's first texel in 8.4, from the low halves of its arguments. Clamping to the centres of the outer
     * texels gives their neighbours no weight, so it does not matter that a decoded texture's neighbours always wrap.
     */
    static int sample(int coordinate, int half, int edge, int reach) {
        int sixteenths = (short) coordinate - half;
        return ((short) reach == 0 ? Math.min(Math.max(sixteenths, 0), (char) edge) : sixteenths) & (char) (edge | 15);
    }

    /** Packs the weights of the right neighbour (bits 0-3) and of the lower one (bits 4-7). */
    static char weights(int s, int t) {
        return (char) ((t & 15) << 4 | (s & 15));
    }
}
