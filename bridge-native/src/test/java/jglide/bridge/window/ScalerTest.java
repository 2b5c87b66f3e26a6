package jglide.bridge.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScalerTest {
    @Test
    void aSmallerWindowShowsTheMeanOfEachBlock() {
        int[] frame = {0xFF0000, 0x00FF00, 8, 8, 0x0000FF, 0xFFFFFF, 0, 0};
        assertThat(new Scaler(4, 2, 2, 1, false).scale(frame)).containsExactly(0x808080, 4);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 13, 20, 33, 59, 60, 61, 130})
    void aPlainColourKeepsItsValueAtAnySize(int side) {
        int[] frame = new int[60 * 60];
        Arrays.fill(frame, 0xFF01FE);
        assertThat(new Scaler(60, 60, side, side, false).scale(frame))
                .hasSize(side * side)
                .containsOnly(0xFF01FE);
    }

    @Test
    void aMonitorShowsAWideModeAtFourToThree() {
        int[] frame = new int[6 * 3];
        Arrays.fill(frame, 1);
        assertThat(new Scaler(6, 3, 6, 3, true).scale(frame))
                .containsExactly(0, 1, 1, 1, 1, 0, 0, 1, 1, 1, 1, 0, 0, 1, 1, 1, 1, 0);
    }
}
