package jglide.voodoo.raster;

import com.sun.management.ThreadMXBean;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.function.BooleanSupplier;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Step;
import jglide.voodoo.raster.stage.Operation;
import jglide.voodoo.raster.stage.Stage;
import org.jspecify.annotations.Nullable;

/**
 * Draws the {@link Exercise} with the twins, and notes which of them allocate. One that does has not been compiled yet,
 * or uses an operation that this processor lacks; either way it is far slower than its plain loop.
 */
final class Rehearsal implements AutoCloseable {
    /** A twin's rarer paths are compiled last. So many rounds take all of them, in a few hundredths of a second. */
    static final int CLEAN_ROUNDS = 30;

    /** Several times what the longest twin takes to compile. */
    private static final long QUIET_CPU_NANOS = 2_000_000_000L;

    private final ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
    private final @Nullable CompilationMXBean jit = ManagementFactory.getCompilationMXBean();
    private final Stage[] plain = Operation.plainStages(), twins;

    /** By stage: the last round in which it allocated. */
    private final int[] allocatedIn;

    private final Exercise exercise;
    private int rounds;
    private long compiledMillis, quietSince = threads.getCurrentThreadCpuTime();

    Rehearsal(Stage[] twins) {
        this.twins = twins;
        allocatedIn = new int[twins.length];
        Stage[] watched = new Stage[twins.length];
        Arrays.setAll(watched, i -> new Stage() {
            @Override
            public void run(Batch batch, Step step) {
                long before = threads.getCurrentThreadAllocatedBytes();
                twins[i].run(batch, step);
                // A JVM that does not count gives -1.
                if (before < 0 || threads.getCurrentThreadAllocatedBytes() != before) {
                    allocatedIn[i] = rounds;
                }
            }
        });
        exercise = new Exercise(watched);
    }

    /** Runs one round, unless it is abandoned on the way. */
    void run(BooleanSupplier abandoned) {
        rounds++;
        for (int state = 0; state < Exercise.STATES && !abandoned.getAsBoolean(); state++) {
            exercise.draw((long) rounds * Exercise.STATES + state);
        }
        long compiled = jit == null ? 0 : jit.getTotalCompilationTime();
        if (compiled != compiledMillis) {
            compiledMillis = compiled;
            quietSince = threads.getCurrentThreadCpuTime();
        }
    }

    /** Returns the twins that have long allocated nothing, and the plain stages for the rest. */
    Stage[] readyStages() {
        Stage[] stages = new Stage[twins.length];
        Arrays.setAll(stages, i -> rounds - allocatedIn[i] >= CLEAN_ROUNDS ? twins[i] : plain[i]);
        return stages;
    }

    /** Returns whether all twins are ready, or the JIT has nothing more to offer them. */
    boolean isOver() {
        return Arrays.equals(readyStages(), twins) || threads.getCurrentThreadCpuTime() - quietSince > QUIET_CPU_NANOS;
    }

    @Override
    public void close() {
        exercise.close();
    }
}
