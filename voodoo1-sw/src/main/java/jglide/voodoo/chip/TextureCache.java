package jglide.voodoo.chip;

import java.util.Arrays;
import jglide.api.Profile;
import jglide.api.register.Register;
import jglide.api.register.TextureLod;
import jglide.api.register.TextureMode;
import jglide.voodoo.raster.Renderer;
import jglide.voodoo.raster.primitive.MipChain;
import jglide.voodoo.raster.primitive.Primitive;
import jglide.voodoo.raster.primitive.Shortcut;
import jglide.voodoo.raster.primitive.TmuInput;
import jglide.voodoo.raster.texture.LevelOfDetail;

/**
 * Finds the decoded texture that a TMU's registers select, and notices downloads over it. It asks for no larger level than
 * the triangles so far may sample. When its tables are full, it starts afresh.
 */
final class TextureCache {
    private static final int SLOT_BITS = 13, SLOTS = 1 << SLOT_BITS;
    private static final int SHAPE =
            TextureLod.ODD.mask() | TextureLod.SPLIT.mask() | TextureLod.S_IS_WIDER.mask() | TextureLod.ASPECT.mask();

    /** A triangle and its scaled partner may each need a texture decoded for each of two TMUs. */
    private static final int MOST_DECODES = 4;

    /** A level smaller than any. */
    private static final int NO_LEVEL = 16;

    /** A texture at its place in a TMU. */
    private static final class Entry {
        /** Its place and its kind. The first is zero in an unused entry. */
        long key, baseKey;

        int kind, colorTable, firstLevel;

        /** Those of its {@link DecodedTextures.Texture}, or {@link #NO_LEVEL} if it has none yet. */
        int topLevel, base, shortcut;

        /** The TMU's stamp when it was last found current. */
        long stamp;
    }

    private final Renderer renderer;
    private final TmuChip[] tmus;
    private final DecodedTextures decoded;
    private final ColorTables tables = new ColorTables();
    private final int[] ncc = new int[256];

    /** By TMU: the numbers of its palette and its two NCC tables, as far as they are known. */
    private final int[][] tableNumbers = new int[2][3];

    /** An open-addressed table. */
    private final Entry[] slots = new Entry[SLOTS];

    /** By TMU: the slot of its texture, unless it has changed. */
    private final int[] bound = new int[2];

    private int entries;
    private boolean isFull;

    TextureCache(Renderer renderer, TmuChip[] tmus, Profile profile) {
        this.renderer = renderer;
        this.tmus = tmus;
        decoded = new DecodedTextures(renderer, profile);
        Arrays.setAll(slots, _ -> new Entry());
    }

    /** Makes sure that every TMU can {@link #bind} a texture. This may finish the renderer's queue. */
    void makeRoom() {
        if (!isFull) {
            return;
        }
        if (decoded.hasRoomFor(MOST_DECODES) && tables.hasRoomFor(tmus.length)) {
            forgetPlaces();
        } else {
            clear();
        }
    }

    /** Gives a triangle, which has its planes, the texture of a TMU. It returns the {@link Shortcut} that holds, if any. */
    int bind(int index, Primitive p) {
        TmuChip tmu = tmus[index];
        if (tmu.changed) {
            bound[index] = find(index);
            tmu.changed = false;
        }
        Entry entry = slots[bound[index]];
        TmuInput input = p.tmu(index);
        input.mode = tmu.mode();
        input.tLod = tmu.lod();
        input.tDetail = tmu.register(Register.TEXTURE_DETAIL);
        if (entry.topLevel > entry.firstLevel) {
            input.topLevel = LevelOfDetail.finestLevel(p, input);
            if (input.topLevel < entry.topLevel) {
                decode(index, entry, input);
            }
        }
        input.topLevel = entry.topLevel;
        input.base = entry.base;
        return entry.shortcut;
    }

    void clear() {
        renderer.finish();
        decoded.clear();
        tables.clear();
        forgetPlaces();
    }

    private void forgetPlaces() {
        for (int slot = 0; entries > 0 && slot < SLOTS; slot++) {
            slots[slot].key = 0;
        }
        entries = 0;
        isFull = false;
        for (TmuChip tmu : tmus) {
            tmu.changed = true;
            tmu.tablesChanged = true;
        }
    }

    private int find(int index) {
        TmuChip tmu = tmus[index];
        int tLod = tmu.lod(),
                first = MipChain.firstLevel(tLod),
                last = MipChain.lastLevel(tLod),
                table = tableNumber(index);
        int kind = 1 << 4 | TextureMode.FORMAT.get(tmu.mode());
        kind = kind << 5 | (tLod & SHAPE) >> TextureLod.ODD.shift();
        kind = (kind << 4 | last) << 8 | table;
        long key = (((long) kind << 1 | index) << 4 | first) << 20 | tmu.base(0);
        key = key << 8 | (last > 8 ? tmu.levelAddress(last) : 0);
        long baseKey = ((long) tmu.base(1) << 20 | tmu.base(2)) << 20 | tmu.base(3);

        int slot = (int) ((key + 31 * baseKey) * 0x9E37_79B9_7F4A_7C15L >>> (64 - SLOT_BITS));
        while (slots[slot].key != 0 && (slots[slot].key != key || slots[slot].baseKey != baseKey)) {
            slot = (slot + 1) % SLOTS;
        }
        Entry entry = slots[slot];
        if (entry.key == 0) {
            entry.key = key;
            entry.baseKey = baseKey;
            entry.kind = kind;
            entry.colorTable = table;
            entry.firstLevel = first;
            entry.topLevel = NO_LEVEL;
            entries++;
        } else if (tmu.wasWritten(entry.topLevel, last, entry.stamp)) {
            entry.topLevel = NO_LEVEL;
        }
        entry.stamp = tmu.stamp;
        isFull |= entries + tmus.length > SLOTS / 2 || !tables.hasRoomFor(tmus.length);
        return slot;
    }

    private void decode(int index, Entry entry, TmuInput input) {
        long kind = (long) entry.kind << 4 | input.topLevel;
        DecodedTextures.Texture texture = decoded.find(tmus[index], kind, tables.colors(entry.colorTable), input);
        entry.topLevel = texture.topLevel;
        entry.base = texture.base;
        entry.shortcut = texture.isOpaque ? Shortcut.opaqueTexture(index) : Shortcut.NONE;
        isFull |= !decoded.hasRoomFor(MOST_DECODES);
    }

    private int tableNumber(int index) {
        TmuChip tmu = tmus[index];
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
}
