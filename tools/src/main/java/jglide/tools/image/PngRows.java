package jglide.tools.image;

import java.nio.ByteBuffer;
import java.util.zip.Adler32;

/**
 * Compresses an image's rows, unfiltered, into a zlib stream. Even zlib's fastest level takes several times as long as
 * drawing the frame; this looks only for repeats of whole pixels, and tries one place for each.
 */
final class PngRows {
    private static final short ZLIB_HEADER = 0x7801;
    private static final int NO_FILTER = 0, HASH_BITS = 13, SHORTEST_REPEAT = 2, COLUMN_BITS = 16;

    private final int[] pixels;
    private final int width, pixelBytes;

    /** By the hash of some pixels, where they were last: the row above the column. */
    private final int[] places = new int[1 << HASH_BITS];

    private final byte[] rowBytes;
    private final Adler32 checksum = new Adler32();
    private final DeflateBlock block;

    private PngRows(int[] pixels, int width, int pixelBytes, ByteBuffer out) {
        this.pixels = pixels;
        this.width = width;
        this.pixelBytes = pixelBytes;
        rowBytes = new byte[1 + width * pixelBytes];
        block = new DeflateBlock(out);
    }

    /** Takes pixels of two or three bytes, each in the low bits of an int. */
    static ByteBuffer compress(int[] pixels, int width, int pixelBytes) {
        int height = pixels.length / width;
        ByteBuffer out = ByteBuffer.allocate((pixels.length * pixelBytes + height) * 9 / 8 + 16)
                .putShort(ZLIB_HEADER);
        PngRows rows = new PngRows(pixels, width, pixelBytes, out);
        for (int y = 0; y < height; y++) {
            rows.spell(y);
            rows.pack(y);
        }
        return out.position(out.position() + rows.block.finish())
                .putInt((int) rows.checksum.getValue())
                .flip();
    }

    private void spell(int y) {
        for (int x = 0, start = y * width; x < width; x++) {
            int pixel = pixels[start + x], last = (x + 1) * pixelBytes;
            rowBytes[last] = (byte) pixel;
            rowBytes[last - 1] = (byte) (pixel >> 8);
            if (pixelBytes == 3) {
                rowBytes[last - 2] = (byte) (pixel >> 16);
            }
        }
        checksum.update(rowBytes);
    }

    private void pack(int y) {
        block.literal(NO_FILTER);
        for (int x = 0; x < width; ) {
            int copied = x + SHORTEST_REPEAT <= width ? copyRepeat(x, y) : 0;
            if (copied == 0) {
                for (int i = 1; i <= pixelBytes; i++) {
                    block.literal(rowBytes[x * pixelBytes + i] & 0xFF);
                }
            }
            x += Math.max(1, copied);
        }
    }

    /** Writes the pixels from here on as a copy, if they have occurred before. Returns how many. */
    private int copyRepeat(int x, int y) {
        int here = y * width + x;
        int hash = (pixels[here] * 0x2F0B4C47 + pixels[here + 1]) * 0x9E3779B1 >>> Integer.SIZE - HASH_BITS;
        int oldX = places[hash] & (1 << COLUMN_BITS) - 1, oldY = places[hash] >> COLUMN_BITS;
        places[hash] = y << COLUMN_BITS | x;
        int there = oldY * width + oldX, distance = (here - there) * pixelBytes + y - oldY;
        if (distance == 0 || distance > DeflateBlock.FARTHEST_COPY) {
            return 0;
        }
        int count = 0, most = Math.min(width - Math.max(x, oldX), DeflateBlock.LONGEST_COPY / 3);
        while (count < most && pixels[here + count] == pixels[there + count]) {
            count++;
        }
        if (count < SHORTEST_REPEAT) {
            return 0;
        }
        block.copy(count * pixelBytes, distance);
        return count;
    }
}
