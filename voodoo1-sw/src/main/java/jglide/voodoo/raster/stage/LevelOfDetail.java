package jglide.voodoo.raster.stage;

import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Dithering;
import jglide.voodoo.raster.data.Reciprocal;
import jglide.voodoo.raster.data.TextureInput;
import jglide.voodoo.register.TextureLod;

/**
 * The choice of mipmap level. An entry of {@link Batch#lods} has the LOD in 4.8, within its limits, and the level that
 * serves it in the place of a float's exponent.
 */
final class LevelOfDetail {
    static final int LEVEL_SHIFT = 23, LOD_MASK = 0xFFF;

    /** Holds the table that only twins need. */
    private static final class Thresholds {
        /** By the fraction of a base LOD: the first mantissa whose logarithm exceeds it. */
        static final int[] MANTISSAS = new int[256];

        static {
            for (int fraction = 0; fraction < MANTISSAS.length; fraction++) {
                int last = 0;
                for (int bit = 1 << (Reciprocal.MANTISSA_BITS - 1); bit > 0; bit /= 2) {
                    last |= 256 - Reciprocal.logarithm(last | bit) <= fraction ? bit : 0;
                }
                MANTISSAS[fraction] = last + 1;
            }
        }
    }

    private LevelOfDetail() {}

    /** Returns the LOD where W is 1: the logarithm of the longer step in the texture from pixel to pixel, with the bias. */
    static int base(TextureInput tmu) {
        long squared = Math.max(squaredStep(tmu.s.dx, tmu.t.dx), squaredStep(tmu.s.dy, tmu.t.dy)) >> 16;
        int base = ((12 << 8) - Reciprocal.logarithm(Reciprocal.normalise(squared))) / 2;
        return base + (TextureLod.BIAS.getSigned(tmu.lod) << 6);
    }

    private static long squaredStep(long s, long t) {
        return (s >> 14) * (s >> 14) + (t >> 14) * (t >> 14);
    }

    /** Returns the entry for a base LOD, a normalised W and a value of the dither plane. */
    static int entry(int lodRegister, int base, int normalisedW, int dither) {
        int lod = base + Reciprocal.logarithm(normalisedW) + (dither >> (Dithering.SHIFT - 4));
        lod = Math.min(Math.max(lod, TextureInput.lodMin(lodRegister)), TextureInput.lodMax(lodRegister));
        return TextureInput.level(lodRegister, lod) << LEVEL_SHIFT | lod;
    }

    /**
     * Returns the highest normalised W at which a base LOD gives an LOD that is not negative. The logarithm only rises
     * with W, so each octave below that adds one to the LOD's integer part, and no table need be read for it.
     */
    static int threshold(int base) {
        return ((1 + (base >> 8)) << Reciprocal.MANTISSA_BITS) + Thresholds.MANTISSAS[base & 255] - 1;
    }
}
