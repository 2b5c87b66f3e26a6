package jglide.voodoo.raster.scan;

import jglide.voodoo.raster.batch.Batch;
import jglide.voodoo.raster.batch.Stage;
import jglide.voodoo.raster.primitive.Position;
import jglide.voodoo.raster.primitive.Primitive;

/** Masks pixels with the stipple register: as four rows of eight pixels, or rotated left at each pixel. */
public final class Stipple extends Stage {
    private final boolean isPattern;

    public Stipple(boolean isPattern) {
        this.isPattern = isPattern;
    }

    @Override
    public void run(Batch batch) {
        for (int segment = 0, chunk = 0; segment < batch.segments; segment++) {
            Primitive p = batch.primitive(segment);
            int pixelsBefore = isPattern ? 0 : Edges.countUnclipped(p, Position.y(batch.positions[chunk]));
            for (; chunk < batch.segmentEnds[segment]; chunk++) {
                int mask = batch.masks[chunk];
                batch.masks[chunk] &= isPattern
                        ? pattern(p.stipple, batch.positions[chunk])
                        : rotated(p.stipple, pixelsBefore) << Integer.numberOfTrailingZeros(mask);
                batch.covered -= Integer.bitCount(mask ^ batch.masks[chunk]);
                pixelsBefore += Integer.bitCount(mask);
            }
        }
    }

    /** The leftmost pixel of eight is a byte's top bit. */
    private static int pattern(int register, int position) {
        int row = Integer.reverse(register >> 8 * (Position.y(position) & 3)) >>> 24;
        return Integer.rotateRight(row * 0x01010101, Position.x(position));
    }

    /** A pixel is drawn if the top bit is set after its rotation. */
    private static int rotated(int register, int pixelsBefore) {
        return Integer.reverse(Integer.rotateLeft(register, pixelsBefore + 1));
    }
}
