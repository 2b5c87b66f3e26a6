package jglide.voodoo.raster;

import java.util.Objects;
import jglide.api.Profile;
import jglide.voodoo.raster.batch.Batch;
import jglide.voodoo.raster.batch.Kernel;
import jglide.voodoo.raster.batch.Kernels;
import jglide.voodoo.raster.batch.PixelCounters;
import jglide.voodoo.raster.batch.Spans;
import jglide.voodoo.raster.primitive.DrawState;
import jglide.voodoo.raster.primitive.Position;
import jglide.voodoo.raster.primitive.Primitive;

/** One thread's means of drawing. It gathers the rows of primitives that share a pipeline, and then runs that. */
final class Rasterizer {
    /** A primitive whose bounds have more pixels than this is worth a batch of its own, if it has more shortcuts. */
    private static final int LARGE = 512;

    private final Batch batch;
    private final Spans spans;
    private final CommandQueue queue;
    private final Profile profile;

    /** Whether it draws the scaled partners of the queue's states and primitives. */
    private final boolean isScaled;

    /** Kept here since the queue's own fields change with each primitive, in another thread's cache. */
    private final Primitive[] primitives;

    private Kernels choice = Kernels.PLAIN;

    /** The rows of memory that it may draw. */
    private int bandStart, bandEnd;

    /** What the gathered primitives have in common. */
    private int state, rowBase, shortcuts;

    Rasterizer(CommandQueue queue, Profile profile, boolean isScaled) {
        this.primitives = isScaled ? queue.scaledPrimitives : queue.primitives;
        this.batch = new Batch(primitives, queue.lfbColors);
        this.spans = batch.spans;
        this.queue = queue;
        this.isScaled = isScaled;
        this.profile = profile;
    }

    PixelCounters counters() {
        return batch.counters;
    }

    void beginBand(int startRow, int endRow, Kernels kernels, long[] texels) {
        bandStart = startRow;
        bandEnd = endRow;
        choice = kernels;
        batch.vectorLanes = kernels.vectorLanes();
        batch.texturing.texels = texels;
    }

    /** Draws the part of a queued primitive that lies in the band, at the latest by the next {@link #flush}. */
    void draw(int index) {
        Primitive p = primitives[index];
        int startRow = Math.max(p.startRow, bandStart), endRow = Math.min(p.endRow, bandEnd), rows = endRow - startRow;
        if (p.state != state || p.rowBase != rowBase || !spans.hasRoom() || !suitsShortcuts(p, rows)) {
            flush();
        }
        if (p.kind == Primitive.Kind.FILL) {
            batch.counters.add(
                    PixelCounters.OUT, FastFill.draw(stateOf(queue.state(p.state)), p, startRow, endRow, profile));
            return;
        }
        if (spans.count == 0) {
            state = p.state;
            rowBase = p.rowBase;
            shortcuts = p.shortcuts;
        }
        spans.addSlice(index, p.firstY(startRow, endRow), rows);
    }

    private boolean suitsShortcuts(Primitive p, int rows) {
        return p.shortcuts == shortcuts || ((shortcuts & ~p.shortcuts) == 0 && rows * (p.right - p.left) <= LARGE);
    }

    /** Takes all that it has gathered through the pipeline, a batch at a time. */
    void flush() {
        if (spans.count == 0) {
            return;
        }
        CommandQueue.Entry entry = queue.state(state);
        aim(stateOf(entry), batch.slicePrimitive(0).rowStep);
        Kernel[] kernels =
                Objects.requireNonNull(entry.pipelines).get(shortcuts).kernels(choice);
        while (spans.next < spans.count) {
            for (Kernel kernel : kernels) {
                kernel.run(batch);
            }
            batch.counters.add(PixelCounters.OUT, batch.covered);
        }
        spans.clear();
    }

    private DrawState stateOf(CommandQueue.Entry entry) {
        return isScaled ? entry.scaledState : entry.state;
    }

    private void aim(DrawState drawState, int rowStep) {
        int lastRow = Math.min(bandEnd, drawState.endRow) - 1;
        batch.state = drawState;
        batch.rowOrigin = rowBase * drawState.rowPixels;
        batch.rowStride = rowStep * drawState.rowPixels;
        batch.lastPosition = Position.of(drawState.rowPixels - batch.vectorLanes, (lastRow - rowBase) * rowStep);
    }
}
