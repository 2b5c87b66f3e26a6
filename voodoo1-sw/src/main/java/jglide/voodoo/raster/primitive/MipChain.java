package jglide.voodoo.raster.primitive;

import jglide.api.register.TextureLod;

/** Reads from {@code tLOD} which levels a texture has, and their sizes. Level 0 is 256 texels on its longer side. */
public final class MipChain {
    /** The highest LOD that the chip's nine levels allow, in 4.8. */
    private static final int LOD_LIMIT = 0x8FF;

    private MipChain() {}

    /** Returns the lower limit of the LOD, in 4.8. The upper limit wins where they cross. */
    public static int lodMin(int tLod) {
        return TextureLod.MIN.get(tLod) << 6;
    }

    /** Returns the upper limit of the LOD, in 4.8. */
    public static int lodMax(int tLod) {
        return Math.min(TextureLod.MAX.get(tLod) << 6, LOD_LIMIT);
    }

    /** Returns the level that serves a 4.8 LOD. A split texture has only every other one. */
    public static int level(int tLod, int lod) {
        int level = lod >> 8;
        return level + ((level ^ TextureLod.ODD.get(tLod)) & TextureLod.SPLIT.get(tLod));
    }

    /** Returns the distance from one of its levels to the next. */
    public static int levelStep(int tLod) {
        return 1 + TextureLod.SPLIT.get(tLod);
    }

    public static int firstLevel(int tLod) {
        return level(tLod, Math.min(lodMin(tLod), lodMax(tLod)));
    }

    public static int lastLevel(int tLod) {
        return level(tLod, lodMax(tLod));
    }

    public static int lastColumn(int tLod, int level) {
        return 255 >> (level + (TextureLod.S_IS_WIDER.isSet(tLod) ? 0 : TextureLod.ASPECT.get(tLod)));
    }

    public static int lastRow(int tLod, int level) {
        return 255 >> (level + (TextureLod.S_IS_WIDER.isSet(tLod) ? TextureLod.ASPECT.get(tLod) : 0));
    }
}
