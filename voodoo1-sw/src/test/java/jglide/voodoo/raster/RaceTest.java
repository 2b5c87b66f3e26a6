package jglide.voodoo.raster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicInteger;
import jglide.voodoo.raster.stage.Operation;
import org.junit.jupiter.api.Test;

class RaceTest {
    @Test
    void anAbandonedRoundGoesNoFurther() {
        AtomicInteger asked = new AtomicInteger();
        try (Race race = new Race()) {
            race.run(() -> asked.incrementAndGet() > 2);
        }
        assertThat(asked).hasValue(3);
    }

    @Test
    void bothSidesDrawTheSamePixels() {
        try (Exercise plain = new Exercise(Operation.plainStages());
                Exercise twins = new Exercise(Acceleration.twins())) {
            for (int seed = 0; seed < Exercise.STATES * Integer.getInteger("jglide.rounds", 2); seed++) {
                plain.draw(seed);
                twins.draw(seed);
                assertThat(twins.memory).as("seed %d", seed).isEqualTo(plain.memory);
            }
        }
    }
}
