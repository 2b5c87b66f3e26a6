package jglide.tools.bench;

import com.sun.management.ThreadMXBean;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Plays a workload pass after pass, and times every frame but the first of each. */
public final class Benchmark {
    private static final int MIN_PASSES = 3, MAX_PASSES = 10_000, MAX_WARM_UP_ROUNDS = 12, MAX_ATTEMPTS = 3;

    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private final List<long[]> frameNanos = new ArrayList<>();
    private final List<Long> allocated = new ArrayList<>();
    private final Workload workload;

    private Benchmark(Workload workload) {
        this.workload = workload;
    }

    /** Warms up a workload of at least two frames for some time or longer, and then measures it for that time. */
    public static Figures run(Workload workload, Duration time) {
        workload.warmUp();
        // Moves the decoded trace out of the young generation now, rather than during a frame.
        System.gc();
        // The JIT's clock moves only when it has finished a method, so one quiet round proves little.
        for (int attempt = 1; ; attempt++) {
            settle(workload, time.dividedBy(2));
            Benchmark measured = new Benchmark(workload);
            long compiling = measured.repeat(time, MIN_PASSES);
            if (compiling <= time.toMillis() / 10 || time.isZero() || attempt == MAX_ATTEMPTS) {
                return Figures.of(measured.frameNanos, measured.allocated);
            }
        }
    }

    /** Repeats the workload until the JIT has little left to compile, since on one core that takes from the drawing. */
    private static void settle(Workload workload, Duration roundTime) {
        for (int round = 0; round < MAX_WARM_UP_ROUNDS; round++) {
            long compiling = new Benchmark(workload).repeat(roundTime, 1);
            if (round > 0 && compiling <= roundTime.toMillis() / 25) {
                return;
            }
        }
    }

    /** Returns the milliseconds that the JIT has worked meanwhile. */
    private long repeat(Duration time, int minPasses) {
        CompilationMXBean jit = ManagementFactory.getCompilationMXBean();
        long compiled = jit.getTotalCompilationTime();
        long end = System.nanoTime() + time.toNanos();
        while (frameNanos.size() < minPasses || System.nanoTime() < end && frameNanos.size() < MAX_PASSES) {
            pass();
        }
        return jit.getTotalCompilationTime() - compiled;
    }

    private void pass() {
        long[] nanos = new long[workload.frames() - 1];
        workload.draw(0);
        long bytesBefore = threads.getTotalThreadAllocatedBytes();
        long start = System.nanoTime();
        for (int frame = 1; frame <= nanos.length; frame++) {
            workload.draw(frame);
            long now = System.nanoTime();
            nanos[frame - 1] = now - start;
            start = now;
        }
        allocated.add(threads.getTotalThreadAllocatedBytes() - bytesBefore);
        frameNanos.add(nanos);
        workload.endPass();
    }
}
