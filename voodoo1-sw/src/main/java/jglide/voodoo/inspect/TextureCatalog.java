package jglide.voodoo.inspect;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import jglide.api.constants.TextureFormat;
import jglide.api.register.Register;
import jglide.api.register.TextureLod;
import jglide.api.register.TextureMode;
import jglide.voodoo.chip.ChipView;
import jglide.voodoo.inspect.MipMap.Level;
import jglide.voodoo.raster.primitive.MipChain;
import org.jspecify.annotations.Nullable;

/**
 * The textures in one TMU's memory. Memory holds only bytes, so each texture's place, shape and format are taken from
 * the registers while it is written. A texture is gone once another overwrites any part of it.
 */
final class TextureCatalog {
    private static final int LAYOUT_BITS = TextureLod.MIN.mask()
            | TextureLod.ODD.mask()
            | TextureLod.SPLIT.mask()
            | TextureLod.S_IS_WIDER.mask()
            | TextureLod.ASPECT.mask();

    /** The registers that are the same for all the levels of one download. */
    private record Layout(int base, int format, int lod) {}

    private final ChipView view;
    private final int tmu;
    private final Map<Layout, MipMap> textures = new HashMap<>();
    private final NavigableMap<Integer, Layout> byLevelAddress = new TreeMap<>();

    TextureCatalog(ChipView view, int tmu) {
        this.view = view;
        this.tmu = tmu;
    }

    /** Returns the textures by address. */
    List<MipMap> all() {
        return byLevelAddress.values().stream().distinct().map(this::texture).toList();
    }

    /** Notes a write to a row of a level, and returns the texture that it belongs to. */
    MipMap written(int number, int row, long label) {
        Layout layout = layout();
        Level level = level(number);
        MipMap known = textures.get(layout);
        if (known == null || !known.levels().contains(level)) {
            overlapping(level).forEach(this::remove);
            known = textures.get(layout);
            List<Level> levels = Stream.concat(known == null ? Stream.of() : known.levels().stream(), Stream.of(level))
                    .sorted(Comparator.comparingInt(Level::level))
                    .toList();
            return add(layout, levels, known == null ? label : known.loadedBy());
        }
        boolean isReloaded = row == 0 && level.equals(known.levels().getFirst());
        return isReloaded ? add(layout, known.levels(), label) : known;
    }

    /** Returns what the registers select, or null if they are as a reset left them. */
    @Nullable
    MipMap selected() {
        Layout layout = layout();
        if (layout.base == 0
                && layout.format == 0
                && !TextureMode.PERSPECTIVE.isSet(view.register(tmu, Register.TEXTURE_MODE))) {
            return null;
        }
        int lod = view.register(tmu, Register.TEXTURE_LOD);
        List<Level> levels = new ArrayList<>();
        for (int level = MipChain.firstLevel(lod);
                level <= MipChain.lastLevel(lod);
                level += 1 + TextureLod.SPLIT.get(lod)) {
            levels.add(level(level));
        }
        MipMap stored = at(levels.getFirst().address());
        return new MipMap(
                tmu, new TextureFormat(layout.format), List.copyOf(levels), stored == null ? -1 : stored.loadedBy());
    }

    /**
     * Notes that a triangle reads the selected texture, and returns the one in memory that it starts in. A trace may
     * begin with textures in memory, and this is how those become known.
     */
    @Nullable
    MipMap sampled() {
        MipMap selected = selected();
        if (selected == null) {
            return null;
        }
        if (!textures.containsKey(layout())
                && selected.levels().stream()
                        .allMatch(level -> overlapping(level).isEmpty())) {
            add(layout(), selected.levels(), -1);
        }
        return Objects.requireNonNullElse(at(selected.levels().getFirst().address()), selected);
    }

    void save(DataOutput out) throws IOException {
        out.writeInt(textures.size());
        for (Map.Entry<Layout, MipMap> entry : textures.entrySet()) {
            Layout layout = entry.getKey();
            List<Level> levels = entry.getValue().levels();
            writeInts(out, layout.base, layout.format, layout.lod, levels.size());
            for (Level level : levels) {
                writeInts(out, level.level(), level.width(), level.height(), level.address(), level.bytes());
            }
            out.writeLong(entry.getValue().loadedBy());
        }
    }

    void clear() {
        textures.clear();
        byLevelAddress.clear();
    }

    /** Fills an empty catalog. */
    void restore(DataInput in) throws IOException {
        for (int count = in.readInt(); count > 0; count--) {
            Layout layout = new Layout(in.readInt(), in.readInt(), in.readInt());
            Level[] levels = new Level[in.readInt()];
            for (int i = 0; i < levels.length; i++) {
                levels[i] = new Level(in.readInt(), in.readInt(), in.readInt(), in.readInt(), in.readInt());
            }
            add(layout, List.of(levels), in.readLong());
        }
    }

    private static void writeInts(DataOutput out, int... values) throws IOException {
        for (int value : values) {
            out.writeInt(value);
        }
    }

    private Layout layout() {
        return new Layout(
                view.register(tmu, Register.TEXTURE_BASE),
                TextureMode.FORMAT.get(view.register(tmu, Register.TEXTURE_MODE)),
                view.register(tmu, Register.TEXTURE_LOD) & LAYOUT_BITS);
    }

    private Level level(int number) {
        int lod = view.register(tmu, Register.TEXTURE_LOD),
                format = TextureMode.FORMAT.get(view.register(tmu, Register.TEXTURE_MODE));
        int width = MipChain.lastColumn(lod, number) + 1, height = MipChain.lastRow(lod, number) + 1;
        return new Level(number, width, height, view.levelAddress(tmu, number), width * height << (format >> 3));
    }

    /** Returns the texture that has a level at an address. */
    private @Nullable MipMap at(int address) {
        return textures.get(byLevelAddress.get(address));
    }

    private MipMap texture(Layout layout) {
        return Objects.requireNonNull(textures.get(layout));
    }

    private List<Layout> overlapping(Level level) {
        int from = Objects.requireNonNullElse(byLevelAddress.floorKey(level.address()), level.address());
        return byLevelAddress.subMap(from, level.end()).values().stream()
                .distinct()
                .filter(layout -> texture(layout).levels().stream()
                        .anyMatch(other -> other.address() < level.end() && level.address() < other.end()))
                .toList();
    }

    private MipMap add(Layout layout, List<Level> levels, long label) {
        MipMap texture = new MipMap(tmu, new TextureFormat(layout.format), levels, label);
        textures.put(layout, texture);
        levels.forEach(level -> byLevelAddress.put(level.address(), layout));
        return texture;
    }

    private void remove(Layout layout) {
        texture(layout).levels().forEach(level -> byLevelAddress.remove(level.address()));
        textures.remove(layout);
    }
}
