package jglide.voodoo.raster;

import java.util.Arrays;
import jglide.voodoo.raster.stage.Operation;
import jglide.voodoo.raster.stage.Stage;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * Chooses between the plain stages and their vector twins, which give the same pixels.
 *
 * <p>Vector code is a hundred times slower until the JIT has compiled it. So a renderer starts plain; once it has drawn
 * for a while, a thread exercises the twins in private, and each takes over when it has been compiled.
 */
public final class Acceleration implements AutoCloseable {
    /** A shorter run is over before the twins would pay, and the JIT has the plain loops to compile first. */
    private static final long PLAIN_NANOS = 2_000_000_000L;

    private static final long WARM_UP_LIMIT_NANOS = 30_000_000_000L;

    private volatile Stage[] stages;
    private volatile boolean closed;
    private @Nullable Thread trainer;
    private Stage @Nullable [] substitutes;
    private boolean decided;
    private long drawnNanos;

    private Acceleration(Stage[] stages, boolean decided) {
        this.stages = stages;
        this.decided = decided;
    }

    /** Starts plain, and moves to the twins if the vector module is present. */
    public static Acceleration automatic() {
        boolean present = ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent();
        if (!present) {
            LoggerFactory.getLogger(Acceleration.class)
                    .info("Drawing with plain loops. Start java with --add-modules jdk.incubator.vector to go faster.");
        }
        return new Acceleration(Operation.plainStages(), !present);
    }

    /** Always uses the given table of stages. */
    public static Acceleration fixed(Stage[] stages) {
        return new Acceleration(stages, true);
    }

    /** Returns the table of twins; the vector module must be present. */
    public static Stage[] twins() {
        return Arrays.stream(Operation.plainStages()).map(Stage::twin).toArray(Stage[]::new);
    }

    /** Draws with another table for a while, or with its own again for null. Only for a renderer with one thread. */
    public void substitute(Stage @Nullable [] table) {
        substitutes = table;
    }

    Stage[] stages() {
        return substitutes == null ? stages : substitutes;
    }

    void drewFor(long nanos) {
        drawnNanos += nanos;
        if (!decided && drawnNanos > PLAIN_NANOS) {
            startTraining();
        }
    }

    /** Trains the twins now, and waits for that. */
    public void warmUp() {
        if (!decided) {
            startTraining();
        }
        if (trainer != null) {
            Workers.join(trainer);
        }
    }

    private void startTraining() {
        decided = true;
        trainer = Thread.ofPlatform().daemon().name("jglide-warm-up").start(this::train);
    }

    private void train() {
        long start = System.nanoTime();
        try (Rehearsal rehearsal = new Rehearsal(twins())) {
            while (!rehearsal.isOver() && !closed && System.nanoTime() - start < WARM_UP_LIMIT_NANOS) {
                rehearsal.run(() -> closed);
                stages = rehearsal.readyStages();
            }
        }
    }

    @Override
    public void close() {
        closed = true;
        decided = true;
        warmUp();
    }
}
