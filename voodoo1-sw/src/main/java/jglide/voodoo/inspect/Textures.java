package jglide.voodoo.inspect;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import jglide.api.constants.TextureFormat;
import jglide.api.register.Register;
import jglide.api.register.TextureLod;
import jglide.api.register.TextureMode;
import jglide.voodoo.chip.ChipView;
import jglide.voodoo.raster.data.TextureInput;

/** Reads a TMU's {@link Texture} with the chip's own decoder. */
final class Textures {
    private static final int PAGE = 1024;

    private Textures() {}

    static Texture of(ChipView view, int tmu) {
        int lod = view.register(tmu, Register.TEXTURE_LOD),
                format = TextureMode.FORMAT.get(view.register(tmu, Register.TEXTURE_MODE));
        int[] colors = view.colorTable(tmu, format);
        List<Texture.Level> levels = new ArrayList<>();
        for (int level = TextureInput.firstLevel(lod);
                level <= TextureInput.lastLevel(lod);
                level += 1 + TextureLod.SPLIT.get(lod)) {
            int width = (TextureInput.lastColumn(lod) >> level) + 1, height = (TextureInput.lastRow(lod) >> level) + 1;
            int[] argb = new int[width * height];
            for (int row = 0; row < height; row++) {
                int address = view.levelAddress(tmu, level) + (row * width << (format >> 3));
                System.arraycopy(view.texels(tmu, format, colors, address, width), 0, argb, row * width, width);
            }
            levels.add(new Texture.Level(
                    level, width, height, view.levelAddress(tmu, level), argb.length << (format >> 3), argb));
        }
        return new Texture(
                new TextureFormat(format).toString(), List.copyOf(levels), colors, pages(view.textureMemory(tmu)));
    }

    /** Returns the first texel of a decoded pair. */
    static int argb(long pair) {
        return (int) (pair >>> 56 << 24 | (pair >> 8 & 255) << 16 | (pair >> 24 & 255) << 8 | (pair >> 40 & 255));
    }

    private static int[] pages(ByteBuffer memory) {
        int[] means = new int[memory.remaining() / PAGE];
        byte[] page = new byte[PAGE];
        for (int index = 0; index < means.length; index++) {
            memory.get(page);
            int sum = 0;
            for (byte value : page) {
                sum += value & 255;
            }
            means[index] = sum == 0 ? -1 : sum / PAGE;
        }
        return means;
    }
}
