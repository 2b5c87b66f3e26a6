package jglide.bridge;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Set;
import jglide.api.Device;
import jglide.api.DeviceOptions;
import jglide.api.GlideState;
import jglide.traces.ForwardingGlide;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StateVariablesTest {
    /** A menu's state is saved to its own variable at any time, or early to the one that DOSBox-X uses for all. */
    @ParameterizedTest
    @CsvSource({"5000, 2", "10, 1"})
    void aStateKeepsItsSlotWhileAnotherVariableIsSavedOverAndOver(int menuAt, int menuVariable) {
        Set<GlideState> slots = new HashSet<>();
        try (Device device = Device.open(DeviceOptions.defaults().withThreads(1))) {
            GlideState menu = new GlideState();
            GlideState[] restored = new GlideState[1];
            ForwardingGlide recorder = new ForwardingGlide(device.glide()) {
                @Override
                public void grGlideGetState(GlideState slot) {
                    slots.add(slot);
                    super.grGlideGetState(slot);
                }

                @Override
                public void grGlideSetState(GlideState slot) {
                    restored[0] = slot;
                }
            };
            StateVariables states = new StateVariables(recorder, device.glide());
            Fixtures.openWindow(states);
            for (int i = 0; i < 20_000; i++) {
                states.grConstantColorValue(i);
                states.saveNextTo(i == menuAt ? menuVariable : 1);
                states.grGlideGetState(i == menuAt ? menu : new GlideState());
            }
            states.grGlideSetState(menu);
            assertThat(restored[0]).isIn(slots);
            assertThat(restored[0].bytes()).isEqualTo(menu.bytes());
            assertThat(slots)
                    .hasSizeLessThanOrEqualTo(StateVariables.KEPT_FOR_GOOD + StateVariables.MOST_OVERWRITTEN + 2);
        }
    }
}
