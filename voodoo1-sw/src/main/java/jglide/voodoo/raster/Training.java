package jglide.voodoo.raster;

import static jglide.voodoo.raster.batch.Vectors.SHORTS;

import com.sun.management.ThreadMXBean;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.util.HashSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import jglide.voodoo.raster.batch.Batch;
import jglide.voodoo.raster.batch.Kernel;
import jglide.voodoo.raster.batch.Kernels;
import jglide.voodoo.raster.batch.Stage;
import jglide.voodoo.raster.primitive.Primitive;
import org.jspecify.annotations.Nullable;

/**
 * Has the JIT compile the vector forms, with as little slow running as it can. The JIT needs to have seen each of their
 * paths, which the {@link TrainingScene} takes, and to count some thousands of calls, which may have nothing to do.
 *
 * <p>A vector form is ready once it stops allocating. Until it is compiled, or if the processor lacks one of its
 * operations, each of its vectors is an object.
 */
final class Training implements Kernels {
    /** With many more idle calls for each real one, the JIT would take the loops for too rare to inline into. */
    private static final int IDLE_CALLS = Integer.getInteger("idle", 400);

    /** The JIT drops a method from its queue if it has not been called for 50 ms. */
    private static final long PAUSE_NANOS = Long.getLong("pause", 4) * 1_000_000;

    /** It gives up after this many rounds in which the JIT finished nothing at all. */
    private static final int QUIET_ROUNDS = 500;

    private final ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
    private final @Nullable CompilationMXBean jit = ManagementFactory.getCompilationMXBean();
    private final Batch empty = new Batch(new Primitive[] {new Primitive()}, new int[0]);
    private final Set<Class<?>> ready = new HashSet<>(), met = new HashSet<>(), allocating = new HashSet<>();
    private final Consumer<Kernels> onProgress;

    /** Takes who is told of the kernels that are ready, whenever there are more. */
    Training(Consumer<Kernels> onProgress) {
        this.onProgress = onProgress;
    }

    /** Returns the names of the stages that did not become ready. */
    Set<String> run() {
        Set<String> left = new TreeSet<>();
        try (TrainingScene scene = new TrainingScene(this)) {
            repeat(scene::drawCommon, left);
            if (!ready.isEmpty()) {
                repeat(scene::drawRare, left);
            }
        }
        return left;
    }

    private void repeat(Runnable round, Set<String> left) {
        long compiled = 0;
        int rounds = 0;
        for (int quiet = 0; quiet < QUIET_ROUNDS; quiet++) {
            met.clear();
            allocating.clear();
            round.run();
            met.removeAll(allocating);
            rounds++;
            if (ready.addAll(met)) {
                Set<Class<?>> kinds = Set.copyOf(ready);
                onProgress.accept(new VectorKernels(stage -> kinds.contains(stage.getClass())));
                if (Boolean.getBoolean("tr"))
                    System.err.println(ManagementFactory.getRuntimeMXBean().getUptime() + " round " + rounds + " "
                            + met.stream().map(Class::getSimpleName).toList());
            }
            if (allocating.isEmpty()) {
                return;
            }
            LockSupport.parkNanos(PAUSE_NANOS);
            if (jit != null && jit.getTotalCompilationTime() != compiled) {
                compiled = jit.getTotalCompilationTime();
                quiet = 0;
            }
        }
        allocating.forEach(kind -> left.add(kind.getSimpleName()));
    }

    @Override
    public Kernel of(Stage stage) {
        Kernel vectorForm = stage.vectorForm();
        return vectorForm instanceof Stage ? stage : batch -> train(stage, vectorForm, batch);
    }

    private void train(Stage stage, Kernel vectorForm, Batch batch) {
        if (ready.contains(stage.getClass())) {
            vectorForm.run(batch);
            return;
        }
        long before = threads.getCurrentThreadAllocatedBytes();
        vectorForm.run(batch);
        // A JVM that does not count gives -1.
        if (before < 0 || threads.getCurrentThreadAllocatedBytes() != before) {
            allocating.add(stage.getClass());
        }
        if (met.add(stage.getClass())) {
            for (int i = 0; i < IDLE_CALLS; i++) {
                empty.isPacked = false;
                vectorForm.idle(empty);
            }
        }
    }

    @Override
    public int vectorLanes() {
        return SHORTS.length();
    }
}
