package jglide.tools.scenes.pipeline;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jglide.api.TexInfo;
import jglide.api.TextureLayout;
import jglide.api.constants.Aspect;
import jglide.api.constants.Lod;
import jglide.api.constants.TextureFormat;

/** Encodes square images of {@code 0xRRGGBB} as Glide's textures. */
final class TextureEncoder {
    private static final int PALETTE_COLORS = 256;

    private final Map<Integer, Integer> indices = new HashMap<>();

    /** Gathers the colours of images that are to share a palette. */
    TextureEncoder(List<int[]> images) {
        for (int[] image : images) {
            for (int i = 0; i < image.length && fitPalette(); i++) {
                indices.putIfAbsent(image[i], indices.size());
            }
        }
    }

    boolean fitPalette() {
        return indices.size() <= PALETTE_COLORS;
    }

    byte[] palette() {
        byte[] palette = new byte[TextureLayout.PALETTE_BYTES];
        indices.forEach((color, index) -> littleEndian(palette).putInt(index * Integer.BYTES, color));
        return palette;
    }

    TexInfo paletted(int[] image) {
        byte[] data = new byte[image.length];
        for (int i = 0; i < image.length; i++) {
            data[i] = indices.getOrDefault(image[i], 0).byteValue();
        }
        return new TexInfo(lod(image), lod(image), Aspect.GR_ASPECT_1x1, TextureFormat.GR_TEXFMT_P_8, data);
    }

    static TexInfo rgb565(int[] image, boolean mipmaps) {
        Lod smallest = mipmaps ? Lod.GR_LOD_1 : lod(image);
        TexInfo shape = new TexInfo(smallest, lod(image), Aspect.GR_ASPECT_1x1, TextureFormat.GR_TEXFMT_RGB_565);
        byte[] bytes = new byte[TextureLayout.dataBytes(shape)];
        ByteBuffer data = littleEndian(bytes);
        for (int[] level = image; data.hasRemaining(); level = halved(level)) {
            for (int rgb : level) {
                data.putShort((short) (rgb >> 8 & 0xF800 | rgb >> 5 & 0x7E0 | rgb >> 3 & 0x1F));
            }
        }
        return new TexInfo(smallest, shape.largeLod(), shape.aspect(), shape.format(), bytes);
    }

    private static int[] halved(int[] image) {
        int side = side(image), half = side / 2;
        int[] small = new int[half * half];
        for (int i = 0; i < small.length; i++) {
            int at = 2 * (i / half * side + i % half), redBlue = 0x020002, green = 0x200;
            for (int quarter = 0; quarter < 4; quarter++) {
                int rgb = image[at + quarter / 2 * side + quarter % 2];
                redBlue += rgb & 0xFF00FF;
                green += rgb & 0xFF00;
            }
            small[i] = redBlue >> 2 & 0xFF00FF | green >> 2 & 0xFF00;
        }
        return small;
    }

    private static Lod lod(int[] image) {
        return new Lod(Lod.GR_LOD_1.value() - Integer.numberOfTrailingZeros(side(image)));
    }

    private static int side(int[] image) {
        return (int) Math.sqrt(image.length);
    }

    private static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
