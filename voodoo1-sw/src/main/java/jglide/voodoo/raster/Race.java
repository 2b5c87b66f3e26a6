package jglide.voodoo.raster;

import java.util.Arrays;
import java.util.function.BooleanSupplier;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Step;
import jglide.voodoo.raster.stage.Operation;
import jglide.voodoo.raster.stage.Stage;

/** Draws the {@link Exercise} with the plain stages and with their twins, and times each stage. */
final class Race implements AutoCloseable {
    /** A compiled twin is faster than its plain loop, and any other many times slower; between them lies noise. */
    private static final double TOLERANCE = 1.5;

    private final Stage[] plain = Operation.plainStages(), twins = Acceleration.twins();
    private final long[] plainNanos = new long[plain.length], twinNanos = new long[plain.length];
    private final Exercise plainExercise, twinExercise;
    private int drawings;

    Race() {
        plainExercise = new Exercise(timed(plain, plainNanos));
        twinExercise = new Exercise(timed(twins, twinNanos));
    }

    private static Stage[] timed(Stage[] stages, long[] nanos) {
        Stage[] timed = new Stage[stages.length];
        Arrays.setAll(timed, i -> new Stage() {
            @Override
            public void run(Batch batch, Step step) {
                long start = System.nanoTime();
                stages[i].run(batch, step);
                nanos[i] += System.nanoTime() - start;
            }
        });
        return timed;
    }

    /** Runs one round, unless it is abandoned on the way, and returns whether every twin kept up. */
    boolean run(BooleanSupplier abandoned) {
        Arrays.fill(plainNanos, 0);
        Arrays.fill(twinNanos, 0);
        for (int state = 0; state < Exercise.STATES && !abandoned.getAsBoolean(); state++) {
            plainExercise.draw(drawings);
            twinExercise.draw(drawings++);
        }
        return Arrays.equals(winners(), twins);
    }

    /** Returns the twins that kept up in the last round, and the plain stages for the rest. */
    Stage[] winners() {
        Stage[] winners = new Stage[plain.length];
        Arrays.setAll(winners, i -> twinNanos[i] <= plainNanos[i] * TOLERANCE ? twins[i] : plain[i]);
        return winners;
    }

    @Override
    public void close() {
        plainExercise.close();
        twinExercise.close();
    }
}
