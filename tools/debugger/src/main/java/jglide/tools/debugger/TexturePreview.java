package jglide.tools.debugger;

import java.nio.ByteBuffer;
import jglide.voodoo.inspect.Inspector;
import jglide.voodoo.inspect.MipMap;

/**
 * Enough of a texture to recognise it in a list.
 *
 * @param width the columns of its largest level
 * @param height the rows of that
 * @param rgba {@value #SIZE} rows of {@value #SIZE} samples
 */
public record TexturePreview(int width, int height, byte[] rgba) {
    /** The samples along each side. */
    public static final int SIZE = 16;

    static TexturePreview of(Inspector card, MipMap texture) {
        MipMap.Level largest = texture.levels().getFirst();
        MipMap.Level level = texture.levels().reversed().stream()
                .filter(each -> Math.min(each.width(), each.height()) >= SIZE)
                .findFirst()
                .orElse(largest);
        int[] argb = card.tmus().get(texture.tmu()).texels(texture, level);
        ByteBuffer rgba = ByteBuffer.allocate(Integer.BYTES * SIZE * SIZE);
        for (int i = 0; i < SIZE * SIZE; i++) {
            int row = i / SIZE * level.height() / SIZE, column = i % SIZE * level.width() / SIZE;
            rgba.putInt(Integer.rotateLeft(argb[row * level.width() + column], Byte.SIZE));
        }
        return new TexturePreview(largest.width(), largest.height(), rgba.array());
    }
}
