package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LSHL;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Position;
import jglide.voodoo.raster.data.Primitive;
import jglide.voodoo.raster.data.Spans;
import jglide.voodoo.raster.data.Step;

/**
 * Fills {@link Batch#spans}: a triangle covers the pixels whose centres lie between its edges, reckoned in floats. If the
 * setting is 1, the triangle is no wider than a chunk, and each row that it covers becomes the batch's next chunk instead.
 */
public final class Edges extends Stage {
    Edges() {}

    @Override
    public void run(Batch batch, Step step) {
        Spans spans = batch.spans;
        walk(spans);
        if (step.settings[0] != 0) {
            for (int row = 0; row < spans.rows; row++) {
                batch.positions[batch.chunkCount] = Position.of(spans.starts[row], spans.startY + row);
                batch.masks[batch.chunkCount] = (1 << (spans.ends[row] - spans.starts[row])) - 1;
                batch.chunkCount += (spans.starts[row] - spans.ends[row]) >>> 31;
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
        return Lanes.HOLD_A_CHUNK ? new Twin(this) : this;
    }

    /** Takes eight rows at a time, so that a small triangle needs no branch. */
    private static final class Twin extends Stage {
        private static final float ROUNDER = 0x1.8p23f;

        /** Makes pixels of sixteenths. It falls short by less than the gap to the next float, so positive halves round down. */
        private static final float PIXELS = Math.nextDown(1f) / 16;

        private static final IntVector ROWS =
                IntVector.zero(IntVector.SPECIES_256).addIndex(1);
        private static final FloatVector CENTRES =
                FloatVector.broadcast(FloatVector.SPECIES_256, 8).addIndex(16);

        private final Stage plain;

        Twin(Stage plain) {
            this.plain = plain;
        }

        @Override
        public void run(Batch batch, Step step) {
            Spans spans = batch.spans;
            Primitive p = spans.primitive;
            if (!p.isUnclipped && Math.min(p.ax, Math.min(p.bx, p.cx)) < -7) {
                plain.run(batch, step);
                return;
            }
            // In sixteenths, floats round as they do in pixels.
            float ax = p.ax, ay = p.ay, bx = p.bx, by = p.by, cx = p.cx, cy = p.cy;
            float longSlope = (cx - ax) / (cy - ay),
                    upperSlope = (bx - ax) / (by - ay),
                    lowerSlope = (cx - bx) / (cy - by);
            int row = 0, lanes = Loops.unknown(ROWS.length()), count = batch.chunkCount;
            do {
                int y = spans.startY + row;
                FloatVector centres = CENTRES.add((float) (16 * y)), belowA = centres.sub(ay), belowB = centres.sub(by);
                IntVector one =
                        belowA.mul(longSlope).add(ax).fma(PIXELS, ROUNDER).reinterpretAsInts();
                IntVector other = belowB.mul(lowerSlope)
                        .add(bx)
                        .blend(belowA.mul(upperSlope).add(ax), belowB.lt(0))
                        .fma(PIXELS, ROUNDER)
                        .reinterpretAsInts();
                IntVector start = one.min(other).sub(Float.floatToRawIntBits(ROUNDER)),
                        length = one.sub(other).abs();
                if (step.settings[0] != 0) {
                    VectorMask<Integer> kept = length.compare(GT, 0).and(ROWS.lt(spans.rows - row));
                    IntVector.broadcast(IntVector.SPECIES_256, 1)
                            .lanewise(LSHL, length)
                            .sub(1)
                            .compress(kept)
                            .intoArray(batch.masks, count);
                    ROWS.add(y).lanewise(LSHL, 16).add(start).compress(kept).intoArray(batch.positions, count);
                    count += Long.bitCount(kept.toLong());
                } else {
                    start.intoArray(spans.starts, row);
                    start.add(length).intoArray(spans.ends, row);
                }
                row += lanes;
            } while (row < spans.rows);
            batch.chunkCount = count;
        }
    }
}
