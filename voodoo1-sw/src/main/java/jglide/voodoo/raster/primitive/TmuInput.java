package jglide.voodoo.raster.primitive;

/**
 * What one TMU contributes to a triangle: its planes, its registers, and where its decoded texture is.
 *
 * <p>A decoded texture has a long for each texel, with 16 bits each for red (lowest), green, blue and alpha. The texel's
 * value is in the high byte, and that of the texel below it in the low. The levels lie one below the other at one
 * stride, and each row ends with a copy of its first long. So a bilinear sample is always two neighbouring longs.
 */
public final class TmuInput {
    public final Plane s = new Plane(), t = new Plane(), w = new Plane();

    /** The registers {@code textureMode}, {@code tLOD} and {@code tDetail}. */
    public int mode, tLod, tDetail;

    /** The largest level that is decoded. No pixel of the triangle samples a larger one. */
    public int topLevel;

    /** The index of that level's first texel. */
    public int base;

    /** Returns the distance between decoded rows. A power of two would crowd a few sets of the cache. */
    public int stride() {
        return MipChain.lastColumn(tLod, topLevel) + 2;
    }

    /** Returns the decoded row at which a level starts, in a closed form that leaves each a spare row or two. */
    public int firstRow(int level) {
        return 2 * (MipChain.lastRow(tLod, topLevel) - MipChain.lastRow(tLod, level) + level - topLevel);
    }

    /** Returns how many longs the decoded texture takes. */
    public int decodedSize() {
        int last = MipChain.lastLevel(tLod);
        return stride() * (firstRow(last) + MipChain.lastRow(tLod, last) + 1);
    }
}
