package jglide.tools.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class FiguresTest {
    private static final long MS = 1_000_000;

    @Test
    void anInterruptionMakesTheSlowestFrameButNotTheHardest() {
        long[] usual = {MS, MS, 4 * MS}, interrupted = {9 * MS, MS, 4 * MS};

        Figures figures = Figures.of(List.of(usual, interrupted, usual), List.of(30L, 9000L, 30L));

        assertThat(figures).isEqualTo(new Figures(3, 3, 2.0, 9.0, 4.0, 10));
    }
}
