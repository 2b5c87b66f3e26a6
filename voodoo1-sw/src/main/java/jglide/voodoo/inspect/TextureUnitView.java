package jglide.voodoo.inspect;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;
import jglide.voodoo.chip.ChipView;
import org.jspecify.annotations.Nullable;

/** What one TMU of an {@link Inspector} holds at present. */
public final class TextureUnitView {
    private final ChipView view;
    private final int tmu;
    private final TextureCatalog catalog;

    TextureUnitView(ChipView view, int tmu, TextureCatalog catalog) {
        this.view = view;
        this.tmu = tmu;
        this.catalog = catalog;
    }

    /** Returns the textures in its memory, by address. */
    public List<MipMap> textures() {
        return catalog.all();
    }

    /** Returns the selected texture with the levels that the LOD limits allow, or null if none is selected. */
    public @Nullable MipMap selected() {
        return catalog.selected();
    }

    /** Returns the size of its memory. */
    public int memoryBytes() {
        return view.textureMemory(tmu).capacity();
    }

    /** Returns as ARGB the palette or the expanded NCC table that a texture's format uses; else no colours. */
    public int[] colorTable(MipMap texture) {
        return view.colorTable(tmu, texture.format().value());
    }

    /** Returns a level's texels as ARGB, from the chip's own decoder and with the table that is loaded now. */
    public int[] texels(MipMap texture, MipMap.Level level) {
        int[] colors = colorTable(texture), argb = new int[level.width() * level.height()];
        for (int row = 0; row < level.height(); row++) {
            int address = level.address() + row * (level.bytes() / level.height());
            int[] texels = view.texels(tmu, texture.format().value(), colors, address, level.width());
            System.arraycopy(texels, 0, argb, row * level.width(), texels.length);
        }
        return argb;
    }

    /** Returns a number that changes when a texture's texels do, and is quicker to get than they are. */
    public int checksum(MipMap texture) {
        ByteBuffer memory = view.textureMemory(tmu);
        CRC32 crc = new CRC32();
        for (MipMap.Level level : texture.levels()) {
            crc.update(memory.slice(level.address(), Math.min(level.bytes(), memory.capacity() - level.address())));
        }
        return 31 * Arrays.hashCode(colorTable(texture)) + (int) crc.getValue();
    }
}
