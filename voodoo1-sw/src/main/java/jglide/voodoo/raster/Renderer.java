package jglide.voodoo.raster;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import jglide.api.Profile;
import jglide.voodoo.raster.batch.Batch;
import jglide.voodoo.raster.batch.Kernels;
import jglide.voodoo.raster.batch.PixelCounters;
import jglide.voodoo.raster.plan.Pipelines;
import jglide.voodoo.raster.primitive.DrawState;
import jglide.voodoo.raster.primitive.Mode;
import jglide.voodoo.raster.primitive.Primitive;
import jglide.voodoo.raster.primitive.Shortcut;
import jglide.voodoo.raster.scan.Edges;
import org.jspecify.annotations.Nullable;

/**
 * Queues primitives and draws them into frame buffer memory. Workers draw while the caller goes on submitting, and the
 * caller joins them in {@link #finish}. Until then it must not touch that memory, or change texels that are in use.
 */
public final class Renderer implements AutoCloseable {
    /** How many primitives are handed to the workers at a time; a power of two. */
    private static final int PUBLISH_EVERY = 64;

    private static final int SPINS_BEFORE_YIELDING = 2000;

    /** Games use some dozens of modes. Past this many, all are planned anew. */
    private static final int MAX_MODES = 4096;

    /** What draws one picture: its bands, and a rasterizer for each thread. */
    private record Canvas(Bands bands, Rasterizer[] rasterizers) {}

    private final Profile profile;
    private final CommandQueue queue;
    private final int threads, scale;

    /** The card's picture, and then the scaled one if there is one. */
    private final Canvas[] canvases;

    private final Workers workers;
    private final WorkSharing sharing = new WorkSharing();
    private final Map<Mode, Pipelines> modes = new HashMap<>();

    private volatile long[] texels = new long[0];
    private volatile @Nullable Kernels fixedKernels;
    private volatile @Nullable Throwable failure;
    private int clippedPixels;
    private long finishes, queuedPixels;

    public Renderer(Profile profile, int threads) {
        this(profile, threads, 1);
    }

    /** Above a scale of 1, each state and primitive has a scaled partner, which the caller fills too. */
    public Renderer(Profile profile, int threads, int scale) {
        this.profile = profile;
        this.threads = threads;
        this.scale = scale;
        int capacity = threads == 1 ? WorkSharing.QUEUE_ALONE : WorkSharing.QUEUE_SHARED;
        queue = new CommandQueue(capacity, scale > 1);
        canvases = scale > 1 ? new Canvas[] {canvas(1), canvas(scale)} : new Canvas[] {canvas(1)};
        List<Runnable> jobs = new ArrayList<>();
        for (int i = 1; i < threads; i++) {
            int thread = i;
            jobs.add(() -> draw(thread));
        }
        workers = new Workers(jobs);
    }

    private Canvas canvas(int factor) {
        // Tall bands cut fewer triangles, but each thread needs several to even out the work.
        int rowShift = threads == 1 ? 8 : threads == 2 ? 6 : threads <= 4 ? 5 : 4;
        Rasterizer[] rasterizers = new Rasterizer[threads];
        Arrays.setAll(rasterizers, _ -> new Rasterizer(queue, profile, factor > 1));
        return new Canvas(new Bands(factor * Bands.MAX_ROWS, rowShift, queue.primitives.length), rasterizers);
    }

    /** Draws what no other thread has claimed, and returns whether all that is published is drawn. */
    private boolean draw(int thread) {
        boolean complete = true;
        for (Canvas canvas : canvases) {
            complete &= canvas.bands.draw(canvas.rasterizers[thread], this, thread % 2 == 0);
        }
        return complete;
    }

    /** Draws with these kernels from now on, or for null with the fastest that the process has. */
    public void useKernels(@Nullable Kernels kernels) {
        fixedKernels = kernels;
    }

    /** Returns a state to fill, and to {@link #plan} unless it is for a fill. The primitives that follow have it. */
    public DrawState nextState() {
        if (!queue.hasRoomForState()) {
            finish();
        }
        return queue.state(++queue.currentState).state;
    }

    /** Returns the partner of the current state. It shares that state's pipelines. */
    public DrawState scaledState() {
        return queue.state(queue.currentState).scaledState;
    }

    /** Finds the pipelines for the current state's mode. */
    public Pipelines plan() {
        CommandQueue.Entry entry = queue.state(queue.currentState);
        Pipelines pipelines = modes.get(entry.state.mode);
        if (pipelines == null) {
            if (modes.size() == MAX_MODES) {
                modes.clear();
            }
            Mode mode = new Mode().set(entry.state.mode);
            pipelines = new Pipelines(mode, profile);
            modes.put(mode, pipelines);
        }
        entry.pipelines = pipelines;
        return pipelines;
    }

    /** Returns the pipelines of the current state, which is not for a fill. */
    public Pipelines pipelines() {
        return Objects.requireNonNull(queue.state(queue.currentState).pipelines);
    }

    /** Returns a primitive, with leftovers in its fields, to fill and then {@link #submit}. */
    public Primitive nextPrimitive() {
        if (queue.primitiveCount == queue.primitives.length
                || (queue.primitiveCount == WorkSharing.QUEUE_ALONE && !shares())) {
            finish();
        }
        return queue.primitives[queue.primitiveCount];
    }

    /** Returns the partner of the primitive that is being filled. */
    public Primitive scaledPrimitive() {
        return queue.scaledPrimitives[queue.primitiveCount];
    }

    /** Like {@link #nextPrimitive}, for a run of pixels whose colours it copies. */
    public Primitive nextPixels(int x, int y, int[] colors, int offset, int length) {
        if (queue.lfbCount + (1 + scale) * length + Batch.MAX_VECTOR_LANES > queue.lfbColors.length) {
            finish();
        }
        Primitive p = nextPrimitive();
        System.arraycopy(colors, offset, queue.lfbColors, queue.lfbCount, length);
        p.kind = Primitive.Kind.PIXELS;
        p.shortcuts = Shortcut.NONE;
        p.lfbIndex = queue.lfbCount - x;
        p.ax = x;
        p.bx = x + length;
        p.startY = y;
        p.endY = y + 1;
        queue.lfbCount += length;
        if (scale > 1) {
            scaledPrimitive().lfbIndex = queue.lfbCount - scale * x;
            for (int i = 0; i < scale * length; i++) {
                queue.lfbColors[queue.lfbCount++] = colors[offset + i / scale];
            }
        }
        return p;
    }

    /** Queues the primitive and any partner, and narrows their clip rectangles to what they cover. */
    public void submit(Primitive p) {
        if (p.fitClipRectangle()) {
            clippedPixels += Edges.countClipped(p);
        }
        boolean isQueued = add(p, canvases[0]);
        if (scale > 1) {
            scaledPrimitive().fitClipRectangle();
            isQueued |= add(scaledPrimitive(), canvases[1]);
        }
        // The first goes at once, so that the workers are awake for the rest.
        if (isQueued && (queue.primitiveCount++ & (PUBLISH_EVERY - 1)) == 0 && threads > 1) {
            publish();
        }
    }

    private boolean add(Primitive p, Canvas canvas) {
        if (p.startRow >= p.endRow || p.left >= p.right) {
            return false;
        }
        p.state = queue.currentState;
        canvas.bands.add(queue.primitiveCount, p.startRow, p.endRow);
        // A fill costs next to nothing for its size.
        queuedPixels += p.kind == Primitive.Kind.FILL ? 0 : (p.endRow - p.startRow) * (p.right - p.left);
        return true;
    }

    private void publish() {
        for (Canvas canvas : canvases) {
            canvas.bands.publish();
        }
        if (shares()) {
            workers.wake();
        }
    }

    private boolean shares() {
        return sharing.shares(queue.primitiveCount, queuedPixels) && WarmUp.PROCESS.leavesRoomFor(threads);
    }

    /** Draws all that is queued. */
    public void finish() {
        if (queue.primitiveCount > 0) {
            if (fixedKernels == null) {
                WarmUp.PROCESS.noteWork(queuedPixels);
            }
            publish();
            for (int spins = 0; !draw(0); spins++) {
                if (spins < SPINS_BEFORE_YIELDING) {
                    Thread.onSpinWait();
                } else {
                    LockSupport.parkNanos(1);
                }
            }
            sharing.finished(queue.primitiveCount, queuedPixels, System.nanoTime());
        }
        queue.recycle();
        queuedPixels = 0;
        finishes++;
        Throwable cause = failure;
        if (cause != null) {
            throw new IllegalStateException("drawing failed", cause);
        }
    }

    /** Returns a number that changes whenever the queue has been emptied. */
    public long finishes() {
        return finishes;
    }

    /** Sets the array of decoded textures. One that replaces another must start with the same texels. */
    public void setTexels(long[] texels) {
        this.texels = texels;
    }

    /** Finishes, and returns what one of the {@link PixelCounters} has counted on the card since the last call. */
    public int takeCount(int counter) {
        finish();
        int count = 0;
        for (Rasterizer rasterizer : canvases[0].rasterizers) {
            count += rasterizer.counters().take(counter);
        }
        if (counter == PixelCounters.IN) {
            count += clippedPixels;
            clippedPixels = 0;
        }
        return count;
    }

    void beginBand(Rasterizer rasterizer, int startRow, int endRow) {
        Kernels fixed = fixedKernels;
        rasterizer.beginBand(startRow, endRow, fixed != null ? fixed : WarmUp.PROCESS.kernels(), texels);
    }

    /** Keeps a fault for the caller, who would otherwise wait for ever. */
    void fail(Throwable cause) {
        failure = cause;
    }

    @Override
    public void close() {
        workers.close();
    }
}
