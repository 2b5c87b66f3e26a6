package jglide.voodoo.raster;

import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Chunk;
import jglide.voodoo.raster.data.Primitive;

/** The two uses of the stipple register, each as a pattern in which bit x modulo 32 says whether column x is drawn. */
final class Stipple {
    private Stipple() {}

    /** Treats the register as four rows of eight pixels, the leftmost in a byte's top bit. */
    static int pattern(int register, int y) {
        return (Integer.reverse(register >> 8 * (y & 3)) >>> 24) * 0x01010101;
    }

    /** Rotates the register left at each pixel, which is drawn if the top bit is then set. */
    static int rotated(int register, int pixelsBefore, int firstX) {
        return Integer.rotateLeft(Integer.reverse(Integer.rotateLeft(register, pixelsBefore + 1)), firstX);
    }

    /** Uncovers the lanes that a pattern leaves out, from a given chunk on. */
static void apply(Batch batch, int firstChunk, int pattern) {
for (int c = firstChunk; c < batch.chunkCount; c++) {
int hidden = Chunk.mask(batch.chunks[c] & ~Integer.rotateRight(pattern, Chunk.x(batch.chunks[c])));
batch.chunks[c] ^= hidden;
batch.covered -= Integer.bitCount(hidden);
}
}

/** Returns how many of a primitive's pixels, after clipping, come before a row. */
    static int pixelsAbove(Primitive p, int endY, Edges edges) {
        int pixels = 0;
        for (int y = p.startY; y < endY; y++) {
            int row = p.rowBase + y * p.rowStep;
            if (row >= p.startRow && row < p.endRow) {
                edges.walk(p, y, y + 1);
pixels += Math.max(0, Math.min(edges.ends[0], p.right) - Math.max(edges.starts[0], p.left));
}
}
return pixels;
    }
}
