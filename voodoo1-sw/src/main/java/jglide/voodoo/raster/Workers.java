package jglide.voodoo.raster;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;

/** The threads that help to draw. After a moment without work they sleep. */
final class Workers implements AutoCloseable {
    /** Waking a thread takes about this long, so a shorter wait is not worth the sleep. */
    private static final long SPIN_NANOS = 100_000;

    private final Thread[] threads;
    private final AtomicInteger sleepers = new AtomicInteger();
    private final AtomicInteger calls = new AtomicInteger();
    private volatile boolean closed;

    /** Starts a thread for each job, which it runs again after every {@link #wake}. */
    Workers(List<Runnable> jobs) {
        threads = new Thread[jobs.size()];
        for (int i = 0; i < threads.length; i++) {
            Runnable job = jobs.get(i);
            threads[i] = Thread.ofPlatform()
                    .daemon()
                    .name("jglide-raster-" + (i + 1))
                    .start(() -> serve(job));
        }
    }

    void wake() {
        calls.incrementAndGet();
        if (sleepers.get() > 0) {
            for (Thread thread : threads) {
                LockSupport.unpark(thread);
            }
        }
    }

    @SuppressWarnings("ThreadPriorityCheck") // Only speed depends on the yield.
    private void serve(Runnable job) {
        for (int answered = 0; !closed; ) {
            long idleSince = System.nanoTime();
            while (calls.get() == answered && System.nanoTime() - idleSince < SPIN_NANOS) {
                // The JIT, or a process that feeds this one, may have a use for the core.
                Thread.yield();
            }
            sleepers.incrementAndGet();
            while (calls.get() == answered) {
                LockSupport.park(this);
            }
            sleepers.decrementAndGet();
            answered = calls.get();
            job.run();
        }
    }

    @Override
    public void close() {
        closed = true;
        wake();
        for (Thread thread : threads) {
            join(thread);
        }
    }

    /** Waits for a thread to end, and keeps any interrupt for the caller. */
    static void join(Thread thread) {
        boolean interrupted = false;
        while (thread.isAlive()) {
            try {
                thread.join();
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
