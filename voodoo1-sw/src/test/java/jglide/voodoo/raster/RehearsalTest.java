package jglide.voodoo.raster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Step;
import jglide.voodoo.raster.stage.Operation;
import jglide.voodoo.raster.stage.Stage;
import org.junit.jupiter.api.Test;

class RehearsalTest {
    @Test
    void anAbandonedRoundGoesNoFurther() {
        AtomicInteger asked = new AtomicInteger();
        try (Rehearsal rehearsal = new Rehearsal(Operation.plainStages())) {
            rehearsal.run(() -> asked.incrementAndGet() > 2);
        }
        assertThat(asked).hasValue(3);
    }

    @Test
    void aStageTakesOverOnlyWhenItHasStoppedAllocating() {
        Stage[] twins = Operation.plainStages();
        Wasteful wasteful = new Wasteful();
        int write = Operation.WRITE.index();
        twins[write] = wasteful;
        try (Rehearsal rehearsal = new Rehearsal(twins)) {
            rehearse(rehearsal, Rehearsal.CLEAN_ROUNDS + 1);
            assertThat(rehearsal.readyStages()).doesNotContain(wasteful);
            assertThat(rehearsal.isOver()).isFalse();

            wasteful.allocates = false;
            rehearse(rehearsal, Rehearsal.CLEAN_ROUNDS - 1);
            assertThat(rehearsal.readyStages()).doesNotContain(wasteful);
            rehearse(rehearsal, Rehearsal.CLEAN_ROUNDS);
            assertThat(rehearsal.readyStages()[write]).isSameAs(wasteful);
        }
    }

    private static void rehearse(Rehearsal rehearsal, int rounds) {
        for (int round = 0; round < rounds; round++) {
            rehearsal.run(() -> false);
        }
    }

    private static final class Wasteful extends Stage {
        boolean allocates = true;
        int[] waste = {};

        @Override
        public void run(Batch batch, Step step) {
            waste = allocates ? new int[1] : waste;
        }
    }

    /** Twins take over one by one. */
    @Test
    void anyMixtureOfTwinsAndPlainStagesDrawsTheSame() {
        SplittableRandom random = new SplittableRandom(1);
        Stage[] plainStages = Operation.plainStages(), twins = Acceleration.twins(), mixture = twins.clone();
        assertDrawsAsPlain(
                mixture, 4, () -> Arrays.setAll(mixture, i -> random.nextBoolean() ? twins[i] : plainStages[i]));
    }

    @Test
    void twinsDrawTheExerciseAsPlainStagesDo() {
        assertDrawsAsPlain(Acceleration.twins(), 2, () -> {});
    }

    private static void assertDrawsAsPlain(Stage[] stages, int rounds, Runnable beforeEachState) {
        try (Exercise plain = new Exercise(Operation.plainStages());
                Exercise other = new Exercise(stages)) {
            for (int seed = 0; seed < Exercise.STATES * Integer.getInteger("jglide.rounds", rounds); seed++) {
                beforeEachState.run();
                plain.draw(seed);
                other.draw(seed);
                assertThat(other.memory).as("seed %d", seed).isEqualTo(plain.memory);
            }
        }
    }
}
