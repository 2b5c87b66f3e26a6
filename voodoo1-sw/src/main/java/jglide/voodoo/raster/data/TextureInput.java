package jglide.voodoo.raster.data;

import jglide.api.register.TextureLod;
import jglide.api.register.TextureMode;

/**
 * What one TMU contributes to a triangle: its planes, its registers, and the place of its decoded texture.
 *
 * <p>A decoded texture holds a long for each texel: 16 bits each for red (lowest), green, blue and alpha, with the texel's
 * value in the high byte and that of the texel below in the low.
 * Its levels lie one below the other at one stride, and each row is followed by a copy of its first long. So a bilinear
 * sample is two neighbouring longs wherever it falls.
 */
public final class TextureInput {
    /** The highest LOD that the chip's nine levels allow, in 4.8. */
    private static final int LOD_LIMIT = 0x8FF;

    public final Plane s = new Plane();
    public final Plane t = new Plane();
    public final Plane w = new Plane();

    /** The registers {@code textureMode}, {@code tLOD} and {@code tDetail}. */
    public int mode, lod, detail;

    /** The index of the first decoded texel. */
    public int base;

    /** Returns the upper limit of the LOD, in 4.8. */
    public static int lodMax(int lod) {
        return Math.min(TextureLod.MAX.get(lod) << 6, LOD_LIMIT);
    }

    /** Returns the lower limit of the LOD, in 4.8. The upper limit wins where they cross. */
    public static int lodMin(int lod) {
        return TextureLod.MIN.get(lod) << 6;
    }

    /** Returns the level that serves a 4.8 LOD: a split texture has only every other one. */
    public static int level(int lod, int value) {
        int level = value >> 8;
        return level + ((level ^ TextureLod.ODD.get(lod)) & TextureLod.SPLIT.get(lod));
    }

    public static int firstLevel(int lod) {
        return level(lod, Math.min(lodMin(lod), lodMax(lod)));
    }

    public static int lastLevel(int lod) {
        return level(lod, lodMax(lod));
    }

    public static boolean hasFixedLod(int lod) {
        return lodMin(lod) >= lodMax(lod);
    }

    /** Returns whether a texture with {@linkplain #hasFixedLod a fixed LOD} is filtered. */
    public static boolean isBilinearAtFixedLod(int mode, int lod) {
        return (lodMin(lod) == lodMax(lod) ? TextureMode.MAG_BILINEAR : TextureMode.MIN_BILINEAR).isSet(mode);
    }

    /** Returns the last column of level 0. */
    public static int lastColumn(int lod) {
        return 255 >> (TextureLod.S_IS_WIDER.isSet(lod) ? 0 : TextureLod.ASPECT.get(lod));
    }

    /** Returns the last row of level 0. */
    public static int lastRow(int lod) {
        return 255 >> (TextureLod.S_IS_WIDER.isSet(lod) ? TextureLod.ASPECT.get(lod) : 0);
    }

    /** Returns the distance between decoded rows; not a power of two, which would crowd a few cache sets. */
    public static int stride(int lod) {
        return (lastColumn(lod) >> firstLevel(lod)) + 2;
    }

    /** Returns the decoded row at which a level starts, in a closed form that leaves each a spare row or two. */
    public static int firstRow(int lod, int level) {
        int lastRow = lastRow(lod), firstLevel = firstLevel(lod);
        return 2 * ((lastRow >> firstLevel) - (lastRow >> level) + level - firstLevel);
    }
}
