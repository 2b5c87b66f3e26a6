package jglide.voodoo.raster.stage;

import jglide.api.register.TextureLod;
import jglide.voodoo.raster.data.Dithering;
import jglide.voodoo.raster.data.Reciprocal;
import jglide.voodoo.raster.data.TextureInput;

/**
 * The choice of mipmap level. A plane of LODs has the level in its top four bits, and below
 * them the LOD in 4.8; or, where the fraction is of no use, a number that is the lowest LOD only where the LOD is.
 */
public final class LevelOfDetail {
    public static final int LEVEL_SHIFT = 12, LOD_MASK = 0xFFF;

    /** By the fraction of a base LOD: the first mantissa whose logarithm exceeds it. */
    private static final int[] THRESHOLDS = new int[256];

    static {
        for (int fraction = 0; fraction < THRESHOLDS.length; fraction++) {
            int last = 0;
            for (int bit = 1 << (Reciprocal.MANTISSA_BITS - 1); bit > 0; bit /= 2) {
                last |= 256 - Reciprocal.logarithm(last | bit) <= fraction ? bit : 0;
            }
            THRESHOLDS[fraction] = last + 1;
        }
    }

    private LevelOfDetail() {}

    /** Fills a plane of LODs from the normalised Ws in {@code lods}, which it overwrites. */
    static void choose(TextureInput tmu, boolean exact, char[] dither, int[] lods, char[] out, int start, int end) {
        int base = base(tmu), least = TextureInput.lodMin(tmu.lod), most = TextureInput.lodMax(tmu.lod);
        if (exact) {
            for (int i = start; i < end; i++) {
                int lod = base + Reciprocal.logarithm(lods[i]) + (dither[i] >> (Dithering.SHIFT - 4));
                lods[i] = Math.min(Math.max(lod, least), most);
            }
        } else {
            int level = threshold(base), magnified = threshold(base - least - 1);
            for (int i = start; i < end; i++) {
                int lod = ((level - lods[i]) >> (Reciprocal.MANTISSA_BITS - 8) | 255) & ~((magnified - lods[i]) >> 31);
                lods[i] = Math.min(Math.max(lod, least), most);
            }
        }
        for (int i = start, register = tmu.lod; i < end; i++) {
            lods[i] |= TextureInput.level(register, lods[i]) << LEVEL_SHIFT;
        }
        for (int i = start; i < end; i++) {
            out[i] = (char) lods[i];
        }
    }

    /** Returns the LOD where W is 1: the logarithm of the longer step in the texture from pixel to pixel, with the bias. */
    public static int base(TextureInput tmu) {
        long squared = Math.max(squaredStep(tmu.s.dx, tmu.t.dx), squaredStep(tmu.s.dy, tmu.t.dy)) >> 16;
        int base = ((12 << 8) - Reciprocal.logarithm(Reciprocal.normalise(squared))) / 2;
        return base + (TextureLod.BIAS.getSigned(tmu.lod) << 6);
    }

    private static long squaredStep(long s, long t) {
        return (s >> 14) * (s >> 14) + (t >> 14) * (t >> 14);
    }

    /**
     * Returns the highest normalised W at which a base LOD gives an LOD that is not negative. The logarithm only rises
     * with W, so each octave below that adds one to the LOD's integer part, and no table need be read for it.
     */
    static int threshold(int base) {
        return ((1 + (base >> 8)) << Reciprocal.MANTISSA_BITS) + THRESHOLDS[base & 255] - 1;
    }
}
