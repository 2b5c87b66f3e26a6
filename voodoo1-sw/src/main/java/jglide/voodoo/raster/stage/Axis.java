package jglide.voodoo.raster.stage;

import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.TextureInput;
import jglide.voodoo.register.Field;

/** The arithmetic of one texture coordinate, in sixteenths of a texel of the chosen level. */
final class Axis {
    /** Bilinear samples are taken about texel centres. */
    static final int HALF_TEXEL = 8;

    /** The reach of a coordinate that wraps. One that is clamped has none. */
    private static final int ANY = 0x7FFF;

    private Axis() {}

    static int reach(Field clamp, int textureMode) {
        return clamp.isSet(textureMode) ? 0 : ANY;
    }

    /**
     * Returns a sample's first texel in 8.4, given the start of the last. Clamping to the centres of the outer texels gives their
     * neighbours no weight, so it does not matter that a decoded texture's neighbours always wrap.
     */
    static int sample(int sixteenths, int edge, int reach) {
        return (reach == ANY ? sixteenths : Math.min(Math.max((short) sixteenths, 0), edge)) & (edge | 15);
    }

    /** From first texels, stores the index of each and, packed, the weights of its right and its lower neighbour. */
    static void locate(Batch batch, TextureInput tmu, char[] ss, char[] ts, char[] weights, int start, int end) {
        int[] evenTexels = batch.evenTexels, oddTexels = batch.oddTexels;
        int base = tmu.base, stride = TextureInput.stride(tmu.lod);
        for (int pair = start >> 1; pair < end >> 1; pair++) {
            oddTexels[pair] = base + (ts[2 * pair + 1] >> 4) * stride + (ss[2 * pair + 1] >> 4);
            evenTexels[pair] = base + (ts[2 * pair] >> 4) * stride + (ss[2 * pair] >> 4);
        }
        for (int i = start; i < end; i++) {
            weights[i] = (char) ((ts[i] & 15) << 4 | (ss[i] & 15));
        }
    }
}
