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
        if (batch.state.scale > 1) {
            maskBlocks(batch, batch.state.scale);
            return;
        }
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

    /** Gives each pixel of a scaled picture the fate of the card's pixel that it lies in. */
    private void maskBlocks(Batch batch, int scale) {
        for (int segment = 0, chunk = 0; segment < batch.segments; segment++) {
            Primitive card = batch.primitive(segment).unscaled;
            for (int row = Integer.MIN_VALUE, passes = 0; chunk < batch.segmentEnds[segment]; chunk++) {
                int x = Position.x(batch.positions[chunk]),
                        y = Math.floorDiv(Position.y(batch.positions[chunk]), scale);
                if (y != row) {
                    row = y;
                    passes = fromColumnZero(card, y);
                }
                int kept = 0;
                for (int lane = 0; lane < Integer.SIZE; lane++) {
                    kept |= (Integer.rotateRight(passes, (x + lane) / scale) & 1) << lane;
                }
                batch.covered -= Integer.bitCount(batch.masks[chunk] & ~kept);
                batch.masks[chunk] &= kept;
            }
        }
    }

    /** Returns the mask of a row's first 32 pixels. The rest of the row repeats it. */
    private int fromColumnZero(Primitive p, int y) {
        return isPattern
                ? pattern(p.stipple, Position.of(0, y))
                : rotated(p.stipple, Edges.countUnclipped(p, y) - Math.max(Edges.start(p, y), p.left));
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
