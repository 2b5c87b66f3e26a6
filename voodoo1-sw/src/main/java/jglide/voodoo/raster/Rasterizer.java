package jglide.voodoo.raster;

import jglide.api.Profile;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.PixelCounters;
import jglide.voodoo.raster.data.Primitive;
import jglide.voodoo.raster.data.Step;
import jglide.voodoo.raster.plan.DrawState;
import jglide.voodoo.raster.stage.Edges;
import jglide.voodoo.raster.stage.Operation;
import jglide.voodoo.raster.stage.Stage;

/** One thread's means of drawing: it scans primitives into a batch, and runs the state's steps whenever that is full. */
final class Rasterizer {
    private final Batch batch;
    private final Scanner scanner;
    private final CommandQueue queue;

    /** Kept here since the queue's own fields change with each primitive, in another thread's cache. */
    private final Primitive[] primitives;

    private final Profile profile;
    private final int edges = Operation.EDGES.index(), cut = Operation.CUT.index(), place = Operation.PLACE.index();
    private final Step toSpans = new Step(), toChunks = new Step(), noSettings = new Step();
    private Stage[] stages = new Stage[0];
    private DrawState state;

    /** The number of the state and the mapping of rows that the batch is for. */
    private int stateNumber, rowBase;

    Rasterizer(char[] memory, CommandQueue queue, Profile profile) {
        this.batch = new Batch(memory, queue.primitives, queue.writtenPixels);
        this.scanner = new Scanner(batch);
        this.queue = queue;
        this.primitives = queue.primitives;
        this.profile = profile;
        this.state = queue.state(0);
        toChunks.settings[0] = 1;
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
        Primitive p = primitives[index];
        if (p.state != stateNumber || p.rowBase != rowBase) {
            changeState(p);
        }
        int startRow = Math.max(p.startRow, bandStart), endRow = Math.min(p.endRow, bandEnd);
        int startY = p.firstY(startRow, endRow), rows = endRow - startRow;
        batch.spans.of(p, startY, startY + rows);
        if (p.kind == Primitive.Kind.TRIANGLE) {
            boolean direct = scanner.fitsAChunkPerRow(p, rows);
            int chunksBefore = batch.chunkCount;
            stages[edges].run(batch, direct ? toChunks : toSpans);
            if (direct) {
                endSegment(index, chunksBefore);
            } else {
                scan(p, index);
            }
        } else if (p.kind == Primitive.Kind.PIXELS) {
            Edges.walk(batch.spans);
            scan(p, index);
        } else {
            Fill.draw(batch, state, p, startRow, endRow, profile);
        }
    }

    private void scan(Primitive p, int index) {
        scanner.clip(p);
        for (int row = 0; ; flush()) {
            int chunksBefore = batch.chunkCount;
            row = scanner.scan(p, row, stages[cut]);
            endSegment(index, chunksBefore);
            if (row >= batch.spans.rows) {
                return;
            }
        }
    }

    /** An empty segment is left out. */
    private void endSegment(int primitive, int firstChunk) {
        batch.segmentEnds[batch.segments] = batch.chunkCount;
        batch.segmentPrimitives[batch.segments] = primitive;
        batch.segments += (firstChunk - batch.chunkCount) >>> 31;
    }

    private void changeState(Primitive p) {
        flush();
        stateNumber = p.state;
        rowBase = p.rowBase;
        state = queue.state(p.state);
        batch.fogTable = state.fogTable;
        scanner.begin(state, p);
    }

    /** Takes the batch through the pipeline. */
    void flush() {
        stages[place].run(batch, noSettings);
        scanner.finish();
        for (int i = 0; batch.covered > 0 && i < state.stepCount; i++) {
            Step step = state.steps[i];
            stages[step.stage].run(batch, step);
        }
        batch.counters.add(PixelCounters.OUT, batch.covered);
        scanner.clear();
    }
}
