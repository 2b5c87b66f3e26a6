package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.LSHL;
import static jglide.voodoo.raster.data.Batch.LANES;
import static jglide.voodoo.raster.stage.Lanes.FLOATS;
import static jglide.voodoo.raster.stage.Lanes.INTS;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Position;
import jglide.voodoo.raster.data.Primitive;
import jglide.voodoo.raster.data.Spans;
import jglide.voodoo.raster.data.Step;

/**
 * Fills {@link Batch#spans}: a triangle covers the pixels whose centres lie between its edges, reckoned in floats. If the
 * setting is 1, the triangle is no wider than a chunk, and each row becomes the batch's next chunk instead.
 */
public final class Edges extends Stage {
    Edges() {}

    @Override
    public void run(Batch batch, Step step) {
        Spans spans = batch.spans;
        walk(spans);
        if (step.settings[0] != 0) {
            for (int row = 0, left = spans.primitive.left; row < spans.rows; row++) {
                batch.positions[batch.chunkCount] = Position.of(left, spans.startY + row);
                batch.masks[batch.chunkCount++] = (1 << (spans.ends[row] - left)) - (1 << (spans.starts[row] - left));
            }
        }
    }

    public static void walk(Spans spans) {
        Primitive p = spans.primitive;
        if (p.kind == Primitive.Kind.PIXELS) {
            spans.starts[0] = p.ax;
            spans.ends[0] = p.bx;
            return;
        }
        // An edge of no height has no finite slope, but no row's centre meets it.
        float ax = p.ax / 16f, ay = p.ay / 16f, bx = p.bx / 16f, by = p.by / 16f, cx = p.cx / 16f, cy = p.cy / 16f;
        float longSlope = (cx - ax) / (cy - ay), upperSlope = (bx - ax) / (by - ay), lowerSlope = (cx - bx) / (cy - by);
        float centre = spans.startY + 0.5f;
        for (int row = 0; row < spans.rows; row++, centre++) {
            int one = column(ax + (centre - ay) * longSlope);
            int other = column(centre < by ? ax + (centre - ay) * upperSlope : bx + (centre - by) * lowerSlope);
            spans.starts[row] = Math.min(one, other);
            spans.ends[row] = Math.max(one, other);
        }
    }

    /** Rounds to nearest, and halves down: a double holds the sum exactly, and the cast rounds a positive number down. */
    private static int column(float x) {
        return (1 << 16) - (int) (0x1p16 + 0.5 - x);
    }

    @Override
    public Stage twin() {
        return Lanes.HOLD_A_CHUNK ? new Twin() : this;
    }

    /** Takes eight rows at a time, so that a small triangle needs no branch. */
    private static final class Twin extends Stage {
        private static final float ROUNDER = 0x1.8p23f;
        private static final FloatVector CENTRES =
                FloatVector.broadcast(FLOATS, 0.5f).addIndex(1);
        private static final IntVector ROWS = Lanes.NUMBERS.mul(Position.of(0, 1));

        @Override
        public void run(Batch batch, Step step) {
            Spans spans = batch.spans;
            Primitive p = spans.primitive;
            float ax = p.ax / 16f, ay = p.ay / 16f, bx = p.bx / 16f, by = p.by / 16f, cx = p.cx / 16f, cy = p.cy / 16f;
            float longSlope = (cx - ax) / (cy - ay),
                    upperSlope = (bx - ax) / (by - ay),
                    lowerSlope = (cx - bx) / (cy - by);
            boolean narrow = step.settings[0] != 0;
            int row = 0, lanes = Lanes.unknown(LANES), first = batch.chunkCount;
            int zero = Float.floatToRawIntBits(ROUNDER) + (narrow ? p.left : 0);
            do {
                int y = spans.startY + row;
                FloatVector centres = CENTRES.add((float) y), belowA = centres.sub(ay), belowB = centres.sub(by);
                FloatVector x = belowA.mul(longSlope).add(ax);
                FloatVector otherX = belowB.mul(lowerSlope)
                        .add(bx)
                        .blend(belowA.mul(upperSlope).add(ax), belowB.lt(0));
                // Adding the rounder takes halves to even; those that went up go back.
                FloatVector near = x.add(ROUNDER), otherNear = otherX.add(ROUNDER);
                IntVector one = near.sub(1, near.sub(ROUNDER).sub(x).eq(0.5f))
                        .reinterpretAsInts()
                        .sub(zero);
                IntVector other = otherNear
                        .sub(1, otherNear.sub(ROUNDER).sub(otherX).eq(0.5f))
                        .reinterpretAsInts()
                        .sub(zero);
                if (narrow) {
                    IntVector bit = IntVector.broadcast(INTS, 1);
                    bit.lanewise(LSHL, one).sub(bit.lanewise(LSHL, other)).abs().intoArray(batch.masks, first + row);
                    ROWS.add(y << 16 | p.left).intoArray(batch.positions, first + row);
                } else {
                    one.min(other).intoArray(spans.starts, row);
                    one.max(other).intoArray(spans.ends, row);
                }
                row += lanes;
            } while (row < spans.rows);
            batch.chunkCount = first + (narrow ? spans.rows : 0);
        }
    }
}
