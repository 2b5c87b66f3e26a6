package jglide.voodoo.raster.texture;

import jglide.api.register.TextureLod;
import jglide.api.register.TextureMode;
import jglide.voodoo.raster.primitive.MipChain;
import jglide.voodoo.raster.primitive.Position;
import jglide.voodoo.raster.primitive.Primitive;
import jglide.voodoo.raster.primitive.TmuInput;

/**
 * The LOD, in 4.8: the logarithm of how far one step on the screen goes in level 0. It only falls as 1/W rises.
 *
 * <p>It decides a pixel's <em>sampling</em>: the level times 16, plus 15 for the bilinear filter. That is also the mask of
 * the fraction that the filter takes from a coordinate.
 */
public final class LevelOfDetail {
    static final int LEVEL_SHIFT = 4, BILINEAR = 15;

    /** The most that dithering adds. */
    static final int MAX_DITHER = 15 << 4;

    /** The TMU reads no more bits of 1/W than this has. */
    static final double W_LIMIT = 0x1p47;

    /** What stands for 1/W without perspective. */
    static final long ONE = 1L << 32;

    private LevelOfDetail() {}

    /** Returns the LOD where W is 1: the logarithm of the longer of the steps along x and y, with the bias. */
    public static int base(TmuInput tmu) {
        long squared = Math.max(squaredStep(tmu.s.dx, tmu.t.dx), squaredStep(tmu.s.dy, tmu.t.dy)) >> 16;
        int base = ((12 << 8) - Reciprocal.logarithm(Reciprocal.normalise(squared))) / 2;
        return base + (TextureLod.BIAS.getSigned(tmu.tLod) << 6);
    }

    private static long squaredStep(long s, long t) {
        return (s >> 14) * (s >> 14) + (t >> 14) * (t >> 14);
    }

    /** Returns the 1/W that the TMU works with at a {@link Position}. */
    public static long w(TmuInput tmu, int position) {
        return TextureMode.PERSPECTIVE.isSet(tmu.mode) ? tmu.w.at(position) : ONE;
    }

    /** Returns the LOD for a 1/W, within the limits of {@code tLOD}. The base includes any dither. */
    public static int at(int tLod, int base, long w) {
        int lod = base + Reciprocal.logarithm(Reciprocal.normalise(w));
        return Math.min(Math.max(lod, MipChain.lodMin(tLod)), MipChain.lodMax(tLod));
    }

    /** The lowest LOD takes the magnification filter, and all others the minification filter. */
    static int sampling(TmuInput tmu, int lod) {
        int shift =
                lod == MipChain.lodMin(tmu.tLod) ? TextureMode.MAG_BILINEAR.shift() : TextureMode.MIN_BILINEAR.shift();
        return MipChain.level(tmu.tLod, lod) << LEVEL_SHIFT | (tmu.mode >> shift & 1) * BILINEAR;
    }

    /** Returns a level such that a triangle samples no larger one. */
    public static int finestLevel(Primitive p, TmuInput tmu) {
        double most =
                TextureMode.PERSPECTIVE.isSet(tmu.mode) ? -Math.min(p.least(tmu.w, 1), p.least(tmu.w, -1)) + 1 : ONE;
        return most < W_LIMIT
                ? MipChain.level(tmu.tLod, at(tmu.tLod, base(tmu), (long) most))
                : MipChain.firstLevel(tmu.tLod);
    }
}
