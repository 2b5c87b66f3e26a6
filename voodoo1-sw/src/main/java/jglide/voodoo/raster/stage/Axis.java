package jglide.voodoo.raster.stage;

import jglide.voodoo.raster.data.TextureInput;
import jglide.voodoo.register.TextureMode;

/**
 * The arithmetic of one texture coordinate, in sixteenths of a texel of the chosen level. S and T, and their limits,
 * travel in the low and the high half of an int.
 */
final class Axis {
    /** Bilinear samples are taken about texel centres. */
    static final int HALF_TEXEL = 8;

    /** Times this, a number below 2^16 stands in both halves of an int. */
    static final int BOTH = 0x10001;

    private Axis() {}

    /** Returns 0 for a coordinate that is clamped, else the largest short. */
    static int reaches(int textureMode) {
        return (TextureMode.CLAMP_T.isSet(textureMode) ? 0 : 0x7FFF << 16)
                | (TextureMode.CLAMP_S.isSet(textureMode) ? 0 : 0x7FFF);
    }

    /** Returns the start of a level's last texel. */
    static int edges(int lod, int level) {
        return (TextureInput.lastRow(lod) >> level << 16 | TextureInput.lastColumn(lod) >> level) << 4;
    }

    /**
     * Returns a sample's first texel in 8.4. Clamping to the centres of the outer texels gives their neighbours no weight,
     * so it does not matter that a decoded texture's neighbours always wrap.
     */
    static int sample(int sixteenths, int edge, int reach) {
        return Math.min(Math.max(sixteenths, -2 * reach), edge | reach) & (edge | 15);
    }

    /** From first texels, stores the index of each and, packed, the weights of its right and its lower neighbour. */
    static void locate(int[] samples, int base, int stride, int[] indices, char[] weights, int start, int end) {
        for (int i = start; i < end; i++) {
            indices[i] = base + (samples[i] >>> 20) * stride + (samples[i] >> 4 & 0xFF);
        }
        for (int i = start; i < end; i++) {
            weights[i] = (char) ((samples[i] >> 12 & 0xF0) | (samples[i] & 15));
        }
    }
}
