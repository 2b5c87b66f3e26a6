package jglide.traces;

import static org.assertj.core.api.Assertions.assertThat;

import jglide.api.GlideState;
import jglide.traces.codec.Limits;
import org.junit.jupiter.api.Test;

class StateSlotsTest {
    @Test
    void statesInUseKeepTheirNumbersAmongAnyNumberOfPassingOnes() {
        StateSlots slots = new StateSlots();
        GlideState kept = new GlideState(), forgotten = new GlideState();
        assertThat(slots.saved(kept)).isZero();
        assertThat(slots.saved(forgotten)).isOne();

        for (int i = 0; i < 2 * Limits.SLOTS; i++) {
            GlideState passing = new GlideState();
            int number = slots.saved(passing);
            assertThat(number).isBetween(1, Limits.SLOTS - 2).isEqualTo(slots.restored(passing));
            assertThat(slots.restored(kept)).isZero();
        }
        assertThat(slots.restored(forgotten)).isEqualTo(Limits.SLOTS);
    }
}
