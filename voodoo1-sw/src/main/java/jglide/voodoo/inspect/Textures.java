package jglide.voodoo.inspect;

/** Reads the renderer's decoded textures. */
final class Textures {
    private Textures() {}

    /** Returns the first texel of a decoded pair. */
    static int argb(long pair) {
        return (int) (pair >>> 56 << 24 | (pair >> 8 & 255) << 16 | (pair >> 24 & 255) << 8 | (pair >> 40 & 255));
    }
}
