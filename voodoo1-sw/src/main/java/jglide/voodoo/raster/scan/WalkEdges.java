package jglide.voodoo.raster.scan;

import static jdk.incubator.vector.VectorOperators.I2F;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jglide.voodoo.raster.batch.Vectors.INTS;
import static jglide.voodoo.raster.batch.Vectors.ROUNDER;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jglide.voodoo.raster.batch.Batch;
import jglide.voodoo.raster.batch.Kernel;
import jglide.voodoo.raster.batch.Spans;
import jglide.voodoo.raster.batch.Stage;
import jglide.voodoo.raster.primitive.Position;
import jglide.voodoo.raster.primitive.Primitive;

/** Finds the span of each row of the slices, within the clip rectangle. */
public final class WalkEdges extends Stage {
    private final boolean ofTriangles;

    public WalkEdges(boolean ofTriangles) {
        this.ofTriangles = ofTriangles;
    }

    @Override
    public void run(Batch batch) {
        Spans spans = batch.spans;
        for (int slice = 0, span = 0, slices = spans.slicesToWalk(); slice < slices; slice++) {
            Primitive p = batch.slicePrimitive(slice);
            for (int y = spans.sliceYs[slice]; span < spans.sliceEnds[slice]; y++, span++) {
                int start = Math.max(Edges.start(p, y), p.left);
                spans.positions[span] = Position.of(start, y);
                spans.lengths[span] = Math.max(0, Math.min(Edges.end(p, y), p.right) - start);
            }
        }
    }

    @Override
    public Kernel vectorForm() {
        return ofTriangles ? new VectorForm() : this;
    }

    /** Takes a row in each lane, so that a small triangle needs no branch. */
    private static final class VectorForm implements Kernel {
        /** Makes pixels of sixteenths. It falls short by less than the gap to the next float, so positive halves round down. */
        private static final float PIXELS = Math.nextDown(1f) / 16;

        private static final int ZERO = Float.floatToRawIntBits(ROUNDER);
        private static final IntVector ROWS = IntVector.zero(INTS).addIndex(1);

        @Override
        public void run(Batch batch) {
            Spans spans = batch.spans;
            int[] positions = spans.positions, lengths = spans.lengths;
            for (int slice = 0, span = 0, slices = spans.slicesToWalk(), step = batch.vectorLanes >> 1;
                    slice < slices;
                    slice++) {
                Primitive p = batch.slicePrimitive(slice);
                float ax = p.ax, ay = p.ay, bx = p.bx, by = p.by, cx = p.cx, cy = p.cy;
                float longSlope = (cx - ax) / (cy - ay),
                        upperSlope = (bx - ax) / (by - ay),
                        lowerSlope = (cx - bx) / (cy - by);
                int end = spans.sliceEnds[slice], yOfSpanZero = spans.sliceYs[slice] - span;
                do {
                    IntVector y = ROWS.add(yOfSpanZero + span);
                    FloatVector centre =
                            (FloatVector) y.lanewise(LSHL, 4).add(8).convert(I2F, 0);
                    FloatVector belowA = centre.sub(ay), belowB = centre.sub(by);
                    FloatVector onUpper = belowA.mul(upperSlope).add(ax),
                            onLower = belowB.mul(lowerSlope).add(bx);
                    IntVector onLong =
                            belowA.mul(longSlope).add(ax).fma(PIXELS, ROUNDER).reinterpretAsInts();
                    IntVector onShort = onLower.blend(onUpper, belowB.lt(0))
                            .fma(PIXELS, ROUNDER)
                            .reinterpretAsInts();
                    IntVector left = onLong.min(onShort).sub(ZERO).max(p.left);
                    IntVector right = onLong.max(onShort).sub(ZERO).min(p.right);
                    y.lanewise(LSHL, 16).or(left).intoArray(positions, span);
                    right.sub(left).max(0).intoArray(lengths, span);
                    span += step;
                } while (span < end);
                span = end;
            }
        }
    }
}
