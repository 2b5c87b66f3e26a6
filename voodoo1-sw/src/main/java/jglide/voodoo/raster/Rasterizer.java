package jglide.voodoo.raster;

import static jglide.voodoo.raster.data.Chunk.LANES;

import jglide.api.Profile;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Chunk;
import jglide.voodoo.raster.data.PixelCounters;
import jglide.voodoo.raster.data.Primitive;
import jglide.voodoo.raster.data.Step;
import jglide.voodoo.raster.plan.DrawState;
import jglide.voodoo.raster.stage.Stage;
import jglide.voodoo.register.FbzMode;

/** One thread's means of drawing: it scans primitives into a batch, and runs the state's steps whenever that is full. */
final class Rasterizer {
    private final Batch batch;
    private final Edges edges = new Edges();
    private final Overlaps overlaps = new Overlaps();
    private final CommandQueue queue;
    private final Profile profile;
    private Stage[] stages = new Stage[0];
    private DrawState state;

    /** The state's number and the rows' mapping that the batch is for. */
    private int stateNumber, rowBase;

    /** Whether the state needs none of the checks of {@link #scanCarefully}. */
    private boolean simple;

    Rasterizer(char[] memory, CommandQueue queue, Profile profile) {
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
        stateNumber = -1;
    }

    /** Draws the part of a queued primitive that lies in the given rows of memory. */
    void draw(int index, int bandStart, int bandEnd) {
        Primitive p = queue.primitives[index];
        if (p.state != stateNumber || p.rowBase != rowBase) {
            changeState(p);
        }
        int startRow = Math.max(p.startRow, bandStart), endRow = Math.min(p.endRow, bandEnd);
        if (p.kind == Primitive.Kind.FILL) {
            Fill.draw(batch, state, p, startRow, endRow, profile);
            return;
        }
        int startY = p.rowStep > 0 ? startRow - p.rowBase : p.rowBase - endRow + 1, endY = startY + endRow - startRow;
        int pixels = edges.walk(p, startY, endY);
        batch.counters.add(PixelCounters.IN, pixels);
        if (simple) {
            scan(p, index, startY, endY);
        } else {
            scanCarefully(p, index, startY, endY);
        }
        endSegment(index);
    }

    private void changeState(Primitive p) {
        flush();
        stateNumber = p.state;
        rowBase = p.rowBase;
        state = queue.state(p.state);
        simple = !state.readsOwnWrites && !FbzMode.STIPPLE_ENABLE.isSet(state.fbzMode);
        batch.fogTable = state.fogTable;
        batch.rowOrigin = p.rowBase * state.rowPixels;
        batch.rowStride = p.rowStep * state.rowPixels;
    }

    private void scan(Primitive p, int index, int startY, int endY) {
        int left = p.left, right = p.right;
        for (int y = startY; y < endY; y++) {
            int start = Math.max(edges.starts[y - startY], left), length = Math.min(edges.ends[y - startY], right) - start;
            if (length > batch.room()) {
                endSegment(index);
                flush();
            }
            addSpan(start, y, length);
        }
    }

    private void scanCarefully(Primitive p, int index, int startY, int endY) {
        boolean stippled = FbzMode.STIPPLE_ENABLE.isSet(state.fbzMode), rotates = stippled && !FbzMode.STIPPLE_PATTERN.isSet(state.fbzMode);
        int pixelsBefore = 0;
        if (rotates) {
            pixelsBefore = Stipple.pixelsAbove(p, startY, edges);
            edges.walk(p, startY, endY);
        }
        for (int y = startY; y < endY; y++) {
            int start = Math.max(edges.starts[y - startY], p.left), end = Math.min(edges.ends[y - startY], p.right);
            if (start >= end) {
                continue;
            }
            if (end - start > batch.room() || (state.readsOwnWrites && overlaps.meets(y, start, end))) {
                endSegment(index);
                flush();
            }
            overlaps.add(y, start, end);
            int first = batch.chunkCount;
            addSpan(start, y, end - start);
            if (stippled) {
                Stipple.apply(batch, first, rotates ? Stipple.rotated(p.stipple, pixelsBefore, start) : Stipple.pattern(p.stipple, y));
                pixelsBefore += end - start;
            }
        }
    }

    /** Adds the chunks of a span, if its length is positive, without a branch that depends on that. */
    private void addSpan(int start, int y, int length) {
        int[] chunks = batch.chunks;
        int count = batch.chunkCount, x = start, rest = Math.max(length, 0);
        batch.covered += rest;
        for (; rest > LANES; rest -= LANES, x += LANES) {
            chunks[count++] = Chunk.of(x, y, Chunk.ALL);
        }
        // A stage loads and stores all eight lanes, and the next row may be another thread's.
        int excess = Math.max(0, x + LANES - state.rowPixels);
        chunks[count] = Chunk.of(x - excess, y, ((1 << rest) - 1) << excess);
        batch.chunkCount = count + (-rest >>> 31);
    }

    private void endSegment(int primitive) {
        if (batch.chunkCount > (batch.segments == 0 ? 0 : batch.segmentEnds[batch.segments - 1])) {
            batch.segmentEnds[batch.segments] = batch.chunkCount;
            batch.segmentPrimitives[batch.segments++] = primitive;
        }
    }

    /** Takes the batch through the pipeline. */
    void flush() {
        for (int i = 0; batch.covered > 0 && i < state.stepCount; i++) {
            Step step = state.steps[i];
            stages[step.stage].run(batch, step);
        }
        batch.counters.add(PixelCounters.OUT, batch.covered);
        batch.chunkCount = 0;
        batch.segments = 0;
        batch.covered = 0;
        overlaps.clear();
    }
}
