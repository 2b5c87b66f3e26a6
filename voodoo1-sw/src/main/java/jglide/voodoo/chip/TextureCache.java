package jglide.voodoo.chip;

import java.util.Arrays;
import jglide.api.Profile;
import jglide.api.register.TextureLod;
import jglide.api.register.TextureMode;
import jglide.voodoo.raster.Renderer;
import jglide.voodoo.raster.data.TextureInput;

/**
 * Keeps decoded textures in one array of bounded size, and starts afresh when that is full. A texture that queued
 * triangles use is never overwritten, so a download need not wait for them.
 */
final class TextureCache {
    private static final int MIN_TEXELS = 1 << 18, MAX_TEXELS = 1 << 21;

    /** More than a decoded 256 x 256 texture with all its levels. */
    private static final int LARGEST_TEXTURE = 258 * 532;

    private static final int SLOT_BITS = 13, SLOTS = 1 << SLOT_BITS, MAX_ENTRIES = SLOTS / 2;
    private static final int SHAPE =
            TextureLod.ODD.mask() | TextureLod.SPLIT.mask() | TextureLod.S_IS_WIDER.mask() | TextureLod.ASPECT.mask();

    private final Renderer renderer;
    private final Tmu[] tmus;
    private final TexelDecoder decoder;
    private final ColorTables tables = new ColorTables();
    private final int[] ncc = new int[256];

    /** By TMU: the numbers of its palette and its two NCC tables, as far as they are known. */
    private final int[][] tableNumbers = new int[2][3];

    /** An open-addressed table. The key is two longs, of which the first is never zero. */
    private final long[] keys = new long[SLOTS], baseKeys = new long[SLOTS];

    private final int[] starts = new int[SLOTS];

    /** The TMU's stamp when the entry was last found current, and the renderer's count of finishes when last used. */
    private final long[] stamps = new long[SLOTS], uses = new long[SLOTS];

    /** By TMU: the slot of its texture, unless it has changed. */
    private final int[] bound = new int[2];

    private long[] texels = new long[0];
    private int usedTexels, entries;

    TextureCache(Renderer renderer, Tmu[] tmus, Profile profile) {
        this.renderer = renderer;
        this.tmus = tmus;
        this.decoder = new TexelDecoder(profile);
    }

    /** Makes sure that the textures of a set of TMUs are decoded. This may finish the renderer's queue. */
    void bind(int tmuSet) {
        for (int tmu = 0; tmu < tmus.length; tmu++) {
            if ((tmuSet >> tmu & 1) != 0 && tmus[tmu].changed) {
                if (entries == MAX_ENTRIES || tables.isFull() || usedTexels + LARGEST_TEXTURE > MAX_TEXELS) {
                    clear();
                    bind(tmuSet);
                    return;
                }
                bound[tmu] = find(tmu);
                tmus[tmu].changed = false;
            }
        }
    }

    /** Returns the index of a bound texture's first texel, for a triangle about to be queued. */
    int use(int tmu) {
        uses[bound[tmu]] = renderer.finishes();
        return starts[bound[tmu]];
    }

    void clear() {
        renderer.finish();
        Arrays.fill(keys, 0);
        tables.clear();
        usedTexels = 0;
        entries = 0;
        for (Tmu tmu : tmus) {
            tmu.changed = true;
            tmu.tablesChanged = true;
        }
    }

    private int find(int index) {
        Tmu tmu = tmus[index];
        int lod = tmu.lod(),
                first = TextureInput.firstLevel(lod),
                last = TextureInput.lastLevel(lod),
                table = tableNumber(index);
        long key = 2L + index;
        key = key << 20 | tmu.base(0);
        key = key << 4 | TextureMode.FORMAT.get(tmu.mode());
        key = key << 5 | (lod & SHAPE) >> TextureLod.ODD.shift();
        key = (key << 4 | first) << 4 | last;
        key = (key << 8 | table) << 8 | (last > 8 ? tmu.levelAddress(last) : 0);
        long baseKey = ((long) tmu.base(1) << 20 | tmu.base(2)) << 20 | tmu.base(3);
        int slot = (int) ((key + 31 * baseKey) * 0x9E37_79B9_7F4A_7C15L >>> (64 - SLOT_BITS));
        while (keys[slot] != 0 && (keys[slot] != key || baseKeys[slot] != baseKey)) {
            slot = (slot + 1) % SLOTS;
        }
        boolean isNew = keys[slot] == 0;
        if (isNew || isStale(tmu, stamps[slot], first, last)) {

            if (isNew || uses[slot] == renderer.finishes()) {
                starts[slot] = allocate(TextureInput.stride(lod) * TextureInput.firstRow(lod, last + 1));
                uses[slot] = -1;
            }
            decoder.decode(tmu, tables.colors(table), texels, starts[slot]);
            keys[slot] = key;
            baseKeys[slot] = baseKey;
            entries += isNew ? 1 : 0;
        }
        stamps[slot] = tmu.stamp;
        return slot;
    }

    private static boolean isStale(Tmu tmu, long stamp, int firstLevel, int lastLevel) {
        for (int level = firstLevel; level <= lastLevel && stamp != tmu.stamp; level++) {
            if (tmu.wasWritten(level, stamp)) {
                return true;
            }
        }
        return false;
    }

    private int tableNumber(int index) {
        Tmu tmu = tmus[index];
        int format = TextureMode.FORMAT.get(tmu.mode());
        boolean palette = TexelDecoder.usesPalette(format);
        if (!palette && !TexelDecoder.usesNcc(format)) {
            return ColorTables.NONE;
        }
        int[] known = tableNumbers[index];
        if (tmu.tablesChanged) {
            Arrays.fill(known, ColorTables.NONE);
            tmu.tablesChanged = false;
        }
        int which = palette ? 2 : TextureMode.NCC_SELECT.get(tmu.mode());
        if (known[which] == ColorTables.NONE) {
            if (!palette) {
                TexelDecoder.expandNcc(tmu, ncc);
            }
            known[which] = tables.number(palette ? tmu.palette : ncc);
        }
        return known[which];
    }

    private int allocate(int count) {
        if (usedTexels + count > texels.length) {
            texels = Arrays.copyOf(texels, Math.max(MIN_TEXELS, 2 * texels.length));
            renderer.setTexels(texels);
        }
        usedTexels += count;
        return usedTexels - count;
    }
}
