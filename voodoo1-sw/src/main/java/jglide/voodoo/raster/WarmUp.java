package jglide.voodoo.raster;

import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import jglide.voodoo.raster.batch.Kernels;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Decides once for the process when the stages' vector forms take over.
 *
 * <p>Vector API code is a hundred times slower than a plain loop until the JIT has compiled it. So drawing starts plain.
 * Once the process has drawn enough for that to pay, a thread has the JIT compile the vector forms, and each takes over
 * when it is ready. Compiled code belongs to the process, so this is the one object that all devices share.
 */
public final class WarmUp {
    public static final WarmUp PROCESS = new WarmUp();

    /** The area of primitives' bounds that is drawn before the warm-up starts: a few frames of a game. */
    private static final long PLAIN_PIXELS = Long.getLong("plain", 4_000_000);

    private static final int PROCESSORS = Runtime.getRuntime().availableProcessors();

    private final AtomicLong work = new AtomicLong();
    private final AtomicBoolean started = new AtomicBoolean();
    private final CountDownLatch ended = new CountDownLatch(1);
    private volatile Kernels kernels = Kernels.PLAIN;

    private WarmUp() {}

    /** Returns the fastest kernels so far. */
    public Kernels kernels() {
        return kernels;
    }

    void noteWork(long pixels) {
        if (!started.get() && work.addAndGet(pixels) > PLAIN_PIXELS) {
            start();
        }
    }

    /** Returns whether so many threads may draw. While the JIT works for the warm-up, a core is better spent on that. */
    boolean leavesRoomFor(int threads) {
        return threads < PROCESSORS || ended.getCount() == 0 || !started.get();
    }

    /** Starts the warm-up if need be, and waits for its end or an interrupt. */
    public void await() {
        start();
        try {
            ended.await();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void start() {
        if (!started.getAndSet(true)) {
            Thread.ofPlatform().daemon().name("jglide-warm-up").start(this::run);
        }
    }

    private void run() {
        try {
            Logger log = LoggerFactory.getLogger(WarmUp.class);
            if (!hasVectorApi()) {
                log.info("Drawing with plain loops. Start java with --add-modules jdk.incubator.vector to go faster.");
                return;
            }
            long start = System.nanoTime();
            Set<String> left = new Training(ready -> kernels = ready).run();
            long millis = (System.nanoTime() - start) / 1_000_000;
            if (left.isEmpty()) {
                log.info(
                        "Drawing with {}-bit vectors, which took {} ms to compile.",
                        Short.SIZE * kernels.vectorLanes(),
                        millis);
            } else {
                log.warn(
                        "These stages keep their plain loops, since the JIT made no vector code for them in {} ms: {}. It needs its optimising compiler and a processor with AVX2 or NEON.",
                        millis,
                        left);
            }
        } finally {
            ended.countDown();
        }
    }

    private static boolean hasVectorApi() {
        try {
            Class.forName("jdk.incubator.vector.Vector", false, null);
            return true;
        } catch (ClassNotFoundException e) {
            return false;
        }
    }
}
