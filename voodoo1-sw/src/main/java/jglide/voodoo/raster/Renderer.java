package jglide.voodoo.raster;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import jglide.api.Profile;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.PixelCounters;
import jglide.voodoo.raster.data.Primitive;
import jglide.voodoo.raster.data.Spans;
import jglide.voodoo.raster.plan.DrawState;
import jglide.voodoo.raster.plan.Planner;
import org.jspecify.annotations.Nullable;

/**
 * Queues primitives and draws them into frame buffer memory. Workers draw while the caller goes on submitting, and the
 * caller joins them in {@link #finish}; until then it must not touch that memory or change texels that are in use.
 */
public final class Renderer implements AutoCloseable {
    /** How many primitives are handed to the workers at a time; a power of two. */
    private static final int PUBLISH_EVERY = 128;

    private static final int SPINS_BEFORE_YIELDING = 2000;

    private final CommandQueue queue;
    private final Bands bands;
    private final Planner planner;
    private final Acceleration acceleration;
    private final Rasterizer[] rasterizers;
    private final Workers workers;
    private final Spans spans = new Spans();
    private volatile long[] texels = new long[0];
    private volatile @Nullable Throwable failure;
    private int clippedPixels;
    private long finishes;

    public Renderer(char[] memory, Profile profile, int threads, Acceleration acceleration) {
        // Alone, a thread does best with a queue that stays in its cache; together, with few waits and small shares.
        int capacity = threads == 1 ? 1024 : 4096;
        queue = new CommandQueue(capacity);
        bands = new Bands(threads == 1 ? 6 : threads <= 4 ? 5 : 4, capacity);
        planner = new Planner(profile);
        this.acceleration = acceleration;
        rasterizers = new Rasterizer[threads];
        Arrays.setAll(rasterizers, _ -> new Rasterizer(memory, queue, profile));
        List<Runnable> jobs = new ArrayList<>();
        for (int i = 1; i < threads; i++) {
            Rasterizer rasterizer = rasterizers[i];
            boolean downwards = i % 2 == 0;
            jobs.add(() -> bands.draw(rasterizer, this, downwards));
        }
        workers = new Workers(jobs);
    }

    /** Returns a state to fill, and to {@link #plan} unless it is for a fill. The primitives that follow have it. */
    public DrawState nextState() {
        if (!queue.hasRoomForState()) {
            finish();
        }
        return queue.nextState();
    }

    public void plan(DrawState state) {
        planner.plan(state);
    }

    /** Returns a primitive, with leftovers in its fields, to fill and then {@link #submit}. */
    public Primitive nextPrimitive() {
        if (queue.primitiveCount == queue.primitives.length) {
            finish();
        }
        return queue.primitives[queue.primitiveCount];
    }

    /** Like {@link #nextPrimitive}, for a run of pixels whose colours it copies. */
    public Primitive nextPixels(int x, int y, int[] colors, int offset, int length) {
        if (queue.writtenCount + length + Batch.LANES > queue.writtenPixels.length) {
            finish();
        }
        Primitive p = nextPrimitive();
        System.arraycopy(colors, offset, queue.writtenPixels, queue.writtenCount, length);
        p.kind = Primitive.Kind.PIXELS;
        p.isUnclipped = false;
        p.pixels = queue.writtenCount - x;
        p.ax = x;
        p.bx = x + length;
        p.startY = y;
        p.endY = y + 1;
        queue.writtenCount += length;
        return p;
    }

    /** Queues the primitive, cutting its clip rectangle to what it covers. */
    public void submit(Primitive p) {
        if (p.cutRows() && p.kind != Primitive.Kind.FILL) {
            clippedPixels += Coverage.inClippedRows(p, spans);
        }
        if (p.startRow < p.endRow && (p.left < p.right || p.kind != Primitive.Kind.FILL)) {
            if (p.kind == Primitive.Kind.TRIANGLE) {
                p.cutColumns();
            }
            p.state = queue.currentState;
            bands.add(queue.primitiveCount, p.startRow, p.endRow);
            // The first goes at once, so that the workers are awake for the rest.
            if ((queue.primitiveCount++ & (PUBLISH_EVERY - 1)) == 0 && rasterizers.length > 1) {
                bands.publish();
                workers.wake();
            }
        }
    }

    /** Returns how far a submitted primitive rotates the stipple register. */
    public int stippleRotation(Primitive p) {
        return Coverage.drawnAbove(p, p.endY, spans);
    }

    /** Draws all that is queued. */
    public void finish() {
        if (queue.primitiveCount > 0) {
            long start = System.nanoTime();
            bands.publish();
            workers.wake();
            for (int spins = 0; !bands.draw(rasterizers[0], this, true); spins++) {
                if (spins < SPINS_BEFORE_YIELDING) {
                    Thread.onSpinWait();
                } else {
                    LockSupport.parkNanos(1);
                }
            }
            acceleration.drewFor(System.nanoTime() - start);
        }
        queue.recycle();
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

    /** Finishes, and returns what one of the {@link PixelCounters} has counted since the last call. */
    public int takeCount(int counter) {
        finish();
        int count = 0;
        for (Rasterizer rasterizer : rasterizers) {
            count += rasterizer.counters().take(counter);
        }
        if (counter == PixelCounters.IN) {
            count += clippedPixels;
            clippedPixels = 0;
        }
        return count;
    }

    void prepare(Rasterizer rasterizer) {
        rasterizer.begin(acceleration.stages(), texels);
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
