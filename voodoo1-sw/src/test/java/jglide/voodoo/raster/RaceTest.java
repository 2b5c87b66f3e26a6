package jglide.voodoo.raster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class RaceTest {
    @Test
    @Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aRoundEndsWhicheverStageItIsAbandonedAt() {
        for (int stages = 0; stages < 800; stages += 7) {
            AtomicInteger left = new AtomicInteger(stages);
            try (Race race = new Race(() -> left.getAndDecrement() <= 0)) {
                race.run();
            }
            assertThat(left).hasNegativeValue();
        }
    }
}
