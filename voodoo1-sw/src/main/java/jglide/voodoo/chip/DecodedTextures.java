package jglide.voodoo.chip;

import java.util.Arrays;
import java.util.zip.CRC32C;
import jglide.api.Profile;
import jglide.api.register.TextureMode;
import jglide.voodoo.raster.Renderer;
import jglide.voodoo.raster.primitive.MipChain;
import jglide.voodoo.raster.primitive.TmuInput;

/**
 * Decoded textures in one array, found by their contents. A game whose textures do not fit the TMU downloads the same ones
 * again and again, to any address. A texture is never overwritten, so a download need not wait for queued triangles.
 */
final class DecodedTextures {
    /** More than a decoded 256 x 256 texture with all its levels. */
    private static final int LARGEST = 258 * 532;

    /** From 16 to 64 MB, and no more than an eighth of the heap between those. */
    private static final int MAX_TEXELS =
            Integer.highestOneBit(Math.clamp(Runtime.getRuntime().maxMemory() / 64, 1 << 21, 1 << 23));

    private static final int SLOTS = 1 << 13;

    /** One texture from some level down. The objects are reused. */
    static final class Texture {
        /** Its largest level, and the index of that level's first texel. */
        int topLevel, base;

        boolean isOpaque;

        /** All that decides its texels besides its bytes; zero while it is unused. */
        private long kind;

        /** The hash of its bytes, and where their copy is. */
        private int hash, start, length;
    }

    private final Renderer renderer;
    private final TexelDecoder decoder;
    private final CRC32C crc = new CRC32C();

    /** An open-addressed table. */
    private final Texture[] slots = new Texture[SLOTS];

    private long[] texels = new long[0];
    private byte[] bytes = new byte[0];
    private int count, usedTexels, usedBytes;

    DecodedTextures(Renderer renderer, Profile profile) {
        this.renderer = renderer;
        decoder = new TexelDecoder(profile);
        Arrays.setAll(slots, _ -> new Texture());
    }

    boolean hasRoomFor(int textures) {
        return count + textures <= SLOTS / 2 && usedTexels + textures * LARGEST <= MAX_TEXELS;
    }

    /** Drawing must be finished. */
    void clear() {
        for (int slot = 0; count > 0 && slot < SLOTS; slot++) {
            slots[slot].kind = 0;
        }
        count = 0;
        usedTexels = 0;
        usedBytes = 0;
    }

    /**
     * Returns a TMU's texture from the top level of a triangle's input down, and decodes it if it is new.
     *
     * @param kind a number other than zero for its format, its shape, its levels and its colour table
     */
    Texture find(TmuChip tmu, long kind, int[] colors, TmuInput input) {
        int length = copyLevels(tmu, input);
        crc.reset();
        crc.update(bytes, usedBytes, length);
        int hash = (int) crc.getValue() ^ Long.hashCode(kind), slot = hash & (SLOTS - 1);
        for (; slots[slot].kind != 0; slot = (slot + 1) % SLOTS) {
            Texture known = slots[slot];
            if (known.hash == hash
                    && known.kind == kind
                    && Arrays.equals(
                            bytes, known.start, known.start + known.length, bytes, usedBytes, usedBytes + length)) {
                return known;
            }
        }
        Texture texture = slots[slot];
        texture.kind = kind;
        texture.hash = hash;
        texture.start = usedBytes;
        texture.length = length;
        texture.topLevel = input.topLevel;
        texture.base = input.base = allocate(input.decodedSize());
        texture.isOpaque = decoder.decode(bytes, usedBytes, TextureMode.FORMAT.get(input.mode), colors, input, texels);
        usedBytes += length;
        count++;
        return texture;
    }

    /** Puts the levels' bytes one after the other, past those in use, and returns their number. */
    private int copyLevels(TmuChip tmu, TmuInput input) {
        if (usedBytes + 2 * LARGEST > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(4 * LARGEST, 2 * bytes.length));
        }
        int end = usedBytes;
        for (int level = input.topLevel;
                level <= MipChain.lastLevel(input.tLod);
                level += MipChain.levelStep(input.tLod)) {
            end += tmu.copyLevel(level, bytes, end);
        }
        return end - usedBytes;
    }

    private int allocate(int size) {
        if (usedTexels + size > texels.length) {
            texels = Arrays.copyOf(texels, Math.max(1 << 18, 2 * texels.length));
            renderer.setTexels(texels);
        }
        usedTexels += size;
        return usedTexels - size;
    }
}
