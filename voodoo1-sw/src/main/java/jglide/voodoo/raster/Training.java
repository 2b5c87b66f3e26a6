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
import java.util.function.Predicate;
import jglide.voodoo.raster.batch.Batch;
import jglide.voodoo.raster.batch.Kernel;
import jglide.voodoo.raster.batch.Kernels;
import jglide.voodoo.raster.batch.Stage;
import jglide.voodoo.raster.primitive.Primitive;
import org.jspecify.annotations.Nullable;

/**
 * Has the JIT compile vector forms, with as little slow running as it can. The JIT must have seen each of their paths,
 * which the {@link TrainingScene} takes, and must count some thousands of calls, which may have nothing to do.
 *
 * <p>A vector form is ready once it stops allocating. Until it is compiled, or if the processor lacks one of its
 * operations, each of its vectors is an object.
 */
final class Training implements Kernels {
    /** The names of the stages that one run has dealt with. */
    record Outcome(Set<String> ready, Set<String> failed) {}

    /** With many more idle calls for each real one, the JIT would take the loops for too rare to inline into. */
    private static final int IDLE_CALLS = 800;

    /** These many rounds bring a method into the JIT's queue. The rest only wait, and are spaced out. */
    private static final int COUNTING_ROUNDS = 10;

    /** The JIT drops a method from its queue if it has not been called for 50 ms. */
    private static final long COUNTING_PAUSE_NANOS = 2_000_000, WAITING_PAUSE_NANOS = 15_000_000;

    /** It gives up after so many rounds in which the JIT has finished nothing at all. */
    private static final int QUIET_ROUNDS = 200;

    private final ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
    private final @Nullable CompilationMXBean jit = ManagementFactory.getCompilationMXBean();
    private final TrainingScene scene = new TrainingScene(this);
    private final Batch empty = new Batch(new Primitive[] {new Primitive()}, new int[0]);
    private final Consumer<Set<Class<?>>> onProgress;

    /** The kinds of stage that are ready, and those that have been given up. */
    private final Set<Class<?>> ready = new HashSet<>(), failed = new HashSet<>();

    /** The kinds that the current round has trained, and those of them that allocated. */
    private final Set<Class<?>> trained = new HashSet<>(), allocating = new HashSet<>();

    private Predicate<Class<?>> isWanted = _ -> false;

    /** Takes who is told of the kinds of stage that are ready, whenever there are more. */
    Training(Consumer<Set<Class<?>>> onProgress) {
        this.onProgress = onProgress;
    }

    /** Goes on until each wanted kind is ready or given up. More may come to be wanted meanwhile. */
    Outcome run(Predicate<Class<?>> kinds) {
        isWanted = kinds;
        Outcome outcome = new Outcome(new TreeSet<>(), new TreeSet<>());
        long compiled = 0;
        for (int round = 0, quiet = 0; quiet < QUIET_ROUNDS; round++, quiet++) {
            trained.clear();
            allocating.clear();
            scene.draw();
            trained.removeAll(allocating);
            if (ready.addAll(trained)) {
                onProgress.accept(Set.copyOf(ready));
                trained.forEach(kind -> outcome.ready.add(kind.getSimpleName()));
            }
            if (allocating.isEmpty()) {
                break;
            }
            LockSupport.parkNanos(round < COUNTING_ROUNDS ? COUNTING_PAUSE_NANOS : WAITING_PAUSE_NANOS);
            if (jit != null && jit.getTotalCompilationTime() != compiled) {
                compiled = jit.getTotalCompilationTime();
                quiet = 0;
            }
        }
        failed.addAll(allocating);
        allocating.forEach(kind -> outcome.failed.add(kind.getSimpleName()));
        return outcome;
    }

    @Override
    public Kernel of(Stage stage) {
        Kernel vectorForm = stage.vectorForm();
        return vectorForm instanceof Stage ? stage : batch -> train(stage, vectorForm, batch);
    }

    private void train(Stage stage, Kernel vectorForm, Batch batch) {
        Class<?> kind = stage.getClass();
        if (ready.contains(kind) || failed.contains(kind) || !isWanted.test(kind)) {
            stage.run(batch);
            return;
        }
        long before = threads.getCurrentThreadAllocatedBytes();
        vectorForm.run(batch);
        // A JVM that does not count gives -1.
        if (before < 0 || threads.getCurrentThreadAllocatedBytes() != before) {
            allocating.add(kind);
        }
        if (trained.add(kind)) {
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
