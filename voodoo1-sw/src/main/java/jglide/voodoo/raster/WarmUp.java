package jglide.voodoo.raster;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import jglide.voodoo.raster.batch.Kernels;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Decides once for the process when the stages' vector forms take over.
 *
 * <p>Vector API code is a hundred times slower than a plain loop until the JIT has compiled it. So drawing starts plain.
 * Once the process has drawn enough for that to pay, a thread has the JIT compile the kinds of stage that are in use, and
 * each takes over when it is ready. Compiled code belongs to the process, so this is the one object that devices share.
 */
public final class WarmUp {
    public static final WarmUp PROCESS = new WarmUp();

    /** The area of primitives' bounds that is drawn before the warm-up starts: a frame or two of a game. */
    private static final long PLAIN_PIXELS = 3_000_000;

    private static final int PROCESSORS = Runtime.getRuntime().availableProcessors();

    private final AtomicLong work = new AtomicLong();
    private final AtomicBoolean started = new AtomicBoolean();
    private final Set<Class<?>> wanted = ConcurrentHashMap.newKeySet();

    /** Has one thread, and that only while there is something to train. */
    private final Executor trainer = new ThreadPoolExecutor(
            0,
            1,
            50,
            TimeUnit.MILLISECONDS,
            new LinkedBlockingQueue<>(),
            Thread.ofPlatform().daemon().name("jglide-warm-up").factory());

    /** The trainer's own. It is null without the Vector API. */
    private @Nullable Training training;

    private volatile Kernels kernels = Kernels.PLAIN;
    private volatile boolean isTraining;
    private final Set<String> failed = ConcurrentHashMap.newKeySet();

    private WarmUp() {}

    /** Returns the fastest kernels so far. */
    public Kernels kernels() {
        return kernels;
    }

    /** Returns the names of the stages whose vector forms have been given up. */
    public Set<String> failed() {
        return Set.copyOf(failed);
    }

    void noteWork(long pixels) {
        if (!started.get() && work.addAndGet(pixels) > PLAIN_PIXELS) {
            start();
        }
    }

    /** Returns whether so many threads may draw. While the JIT works for the warm-up, a core is better spent on that. */
    boolean leavesRoomFor(int threads) {
        return threads < PROCESSORS || !isTraining;
    }

    /** Trains every kind of stage, and waits for that or for an interrupt. */
    public void await() {
        start();
        CountDownLatch trained = new CountDownLatch(1);
        trainer.execute(() -> {
            try {
                train(_ -> true);
            } finally {
                trained.countDown();
            }
        });
        try {
            trained.await();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** A caller that loses the race must still find the first task in the queue. */
    private synchronized void start() {
        if (!started.getAndSet(true)) {
            trainer.execute(this::begin);
        }
    }

    private void begin() {
        try {
            Class.forName("jdk.incubator.vector.Vector", false, null);
        } catch (ClassNotFoundException e) {
            log().info("Drawing with plain loops. Start java with --add-modules jdk.incubator.vector to go faster.");
            return;
        }
        training = new Training(this::use);
        use(Set.of());
    }

    /** Each pipeline asks anew for its kernels, and so says which kinds of stage are wanted. */
    private void use(Set<Class<?>> ready) {
        kernels = new VectorKernels(stage -> {
            if (wanted.add(stage.getClass())) {
                trainer.execute(() -> train(wanted::contains));
            }
            return ready.contains(stage.getClass());
        });
    }

    private void train(Predicate<Class<?>> kinds) {
        if (training == null) {
            return;
        }
        long start = System.nanoTime();
        isTraining = true;
        Training.Outcome outcome = training.run(kinds);
        isTraining = false;
        long millis = (System.nanoTime() - start) / 1_000_000;
        if (!outcome.ready().isEmpty()) {
            log().info(
                            "These stages use {}-bit vectors, after {} ms: {}.",
                            Short.SIZE * kernels.vectorLanes(),
                            millis,
                            outcome.ready());
        }
        if (failed.addAll(outcome.failed())) {
            log().warn(
                            "These stages keep their plain loops, since the JIT made no vector code of them in {} ms: {}. That needs its optimising compiler (no -XX:TieredStopAtLevel), and AVX2 or NEON.",
                            millis,
                            outcome.failed());
        }
    }

    private static Logger log() {
        return LoggerFactory.getLogger(WarmUp.class);
    }
}
