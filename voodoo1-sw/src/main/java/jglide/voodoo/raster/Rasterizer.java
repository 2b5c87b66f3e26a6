package jglide.voodoo.raster;

import static jglide.voodoo.raster.data.Batch.CHUNK;

import jglide.api.Profile;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.PixelCounters;
import jglide.voodoo.raster.data.Position;
import jglide.voodoo.raster.data.Primitive;
import jglide.voodoo.raster.data.Step;
import jglide.voodoo.raster.plan.DrawState;
import jglide.voodoo.raster.stage.Stage;
import jglide.voodoo.register.FbzMode;

/** One thread's means of drawing: it scans primitives into a batch, and runs the state's steps whenever that is full. */
final class Rasterizer {
    private final Batch batch;
    private final Edges edges = new Edges();
    private final CommandQueue queue;
    private final Profile profile;

    /** By row of memory: the columns that the batch may cover, where {@code rowBatches} has the batch's number. */
    private final int[] rowStarts = new int[Bands.MAX_ROWS], rowEnds = new int[Bands.MAX_ROWS];

    private final long[] rowBatches = new long[Bands.MAX_ROWS];
    private long batchNumber = 1;
    private Stage[] stages = new Stage[0];
    private DrawState state;

    Rasterizer(short[] memory, CommandQueue queue, Profile profile) {
        this.batch = new Batch(memory, queue.primitives, queue.writtenPixels);
        this.queue = queue;
        this.profile = profile;
        this.state = queue.state(0);
    }

    PixelCounters counters() {
        return batch.counters;
    }

    void begin(Stage[] stages, long[] texels) {
        this.stages = stages;
        batch.texels = texels;
    }

    /** Draws the part of a queued primitive that lies in the given rows of memory. */
    void draw(int index, int bandStart, int bandEnd) {
        Primitive p = queue.primitives[index];
        DrawState next = queue.state(p.state);
        if (next != state) {
            flush();
            state = next;
        }
        int startRow = Math.max(p.startRow, bandStart), endRow = Math.min(p.endRow, bandEnd);
        if (p.kind == Primitive.Kind.FILL) {
            Fill.draw(batch, state, p, startRow, endRow, profile);
            return;
        }
        int startY = p.rowStep > 0 ? startRow - p.rowBase : p.rowBase - endRow + 1, endY = startY + endRow - startRow;
        if (p.kind == Primitive.Kind.TRIANGLE) {
            batch.counters.add(PixelCounters.IN, edges.walk(p, startY, endY));
        } else {
            edges.starts[0] = p.ax;
            edges.ends[0] = p.bx;
        }
        if (FbzMode.STIPPLE_ENABLE.isSet(state.fbzMode)) {
            scanStippled(p, index, startY, endY);
        } else {
            scan(p, index, startY, endY);
        }
        endSegment(index);
    }

    private void scan(Primitive p, int index, int startY, int endY) {
        for (int y = startY; y < endY; y++) {
            addSpan(p, index, y, edges.starts[y - startY], edges.ends[y - startY], -1);
        }
    }

    private void scanStippled(Primitive p, int index, int startY, int endY) {
        boolean rotates = !FbzMode.STIPPLE_PATTERN.isSet(state.fbzMode);
        int pixelsBefore = rotates ? Stipple.pixelsAbove(p, startY, edges) : 0;
        if (p.kind == Primitive.Kind.TRIANGLE) {
            edges.walk(p, startY, endY);
        }
        for (int y = startY; y < endY; y++) {
            int start = Math.max(edges.starts[y - startY], p.left), end = Math.min(edges.ends[y - startY], p.right);
            addSpan(
                    p,
                    index,
                    y,
                    start,
                    end,
                    rotates ? Stipple.rotated(p.stipple, pixelsBefore, start) : Stipple.pattern(p.stipple, y));
            pixelsBefore += Math.max(0, end - start);
        }
    }

    /** Adds the columns of a row that clipping leaves and whose bit, modulo 32, is set in the pattern. */
    private void addSpan(Primitive p, int index, int y, int unclippedStart, int unclippedEnd, int pattern) {
        int start = Math.max(unclippedStart, p.left), end = Math.min(unclippedEnd, p.right);
        if (start >= end) {
            return;
        }
        int row = p.rowBase + y * p.rowStep, firstX = start & -CHUNK, length = (end - firstX + CHUNK - 1) >> 3;
        if (batch.chunks + length > Batch.MAX_CHUNKS || (state.readsOwnWrites && mayOverlap(row, start, end))) {
            endSegment(index);
            flush();
        }
        if (state.readsOwnWrites) {
            cover(row, start, end);
        }
        int[] positions = batch.chunkPositions, offsets = batch.chunkOffsets, masks = batch.chunkMasks;
        int position = Position.of(0, y), offset = row * state.rowPixels;
        int chunk = batch.chunks, mask = 0xFF << (start - firstX) & 0xFF, x = firstX;
        do {
            positions[chunk] = position + x;
            offsets[chunk] = offset + x;
            masks[chunk++] = mask & pattern >> x;
            mask = 0xFF;
            x += CHUNK;
        } while (x < end);
        masks[chunk - 1] &= 0xFF >> (x - end);
        batch.chunks = chunk;
    }

    private boolean mayOverlap(int row, int start, int end) {
        return rowBatches[row] == batchNumber && start < rowEnds[row] && end > rowStarts[row];
    }

    private void cover(int row, int start, int end) {
        boolean first = rowBatches[row] != batchNumber;
        rowStarts[row] = first ? start : Math.min(rowStarts[row], start);
        rowEnds[row] = first ? end : Math.max(rowEnds[row], end);
        rowBatches[row] = batchNumber;
    }

    private void endSegment(int primitive) {
        int end = batch.chunks * CHUNK;
        if (end > batch.fragments) {
            batch.segmentEnds[batch.segments] = end;
            batch.segmentPrimitives[batch.segments++] = primitive;
            batch.fragments = end;
        }
    }

    /** Takes the batch through the pipeline. */
    void flush() {
        if (batch.chunks == 0) {
            return;
        }
        batch.fogTable = state.fogTable;
        for (int i = 0; i < state.stepCount && batch.fragments > 0; i++) {
            Step step = state.steps[i];
            stages[step.stage].run(batch, step);
        }
        batch.counters.add(PixelCounters.OUT, batch.fragments - batch.rejected);
        batch.chunks = 0;
        batch.segments = 0;
        batch.fragments = 0;
        batch.rejected = 0;
        batchNumber++;
    }
}
