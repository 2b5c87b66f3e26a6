package jglide.voodoo.raster;

import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Position;
import jglide.voodoo.raster.data.Primitive;

/** The two uses of the stipple register: as four rows of eight pixels, or rotated left at each pixel. */
final class Stipple {
    private Stipple() {}

    /** Uncovers the lanes that the register leaves out, in a primitive's chunks from a given one on, and returns how many. */
    static int apply(Batch batch, int firstChunk, Primitive p, boolean isPattern) {
        if (firstChunk == batch.chunkCount) {
            return 0;
        }
        int hidden = 0,
                pixelsBefore =
                        isPattern
                                ? 0
                                : Coverage.drawnAbove(p, Position.y(batch.positions[firstChunk]), batch.spareSpans);
        for (int c = firstChunk; c < batch.chunkCount; c++) {
            int mask = batch.masks[c], position = batch.positions[c];
            batch.masks[c] &= isPattern
                    ? pattern(p.stipple, position)
                    : rotated(p.stipple, pixelsBefore) << Integer.numberOfTrailingZeros(mask);
            hidden += Integer.bitCount(mask ^ batch.masks[c]);
            pixelsBefore += Integer.bitCount(mask);
        }
        return hidden;
    }

    /** The leftmost pixel of eight is a byte's top bit. */
    private static int pattern(int register, int position) {
        return (Integer.reverse(register >> 8 * (Position.y(position) & 3)) >>> 24) * 0x10101
                >> (Position.x(position) & 7);
    }

    /** A pixel is drawn if the top bit is set after its rotation. */
    private static int rotated(int register, int pixelsBefore) {
        return Integer.reverse(Integer.rotateLeft(register, pixelsBefore + 1));
    }
}
