package jglide.bridge;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What real programs do to the library, as {@code habits.c} has it. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class HabitsTest {
    @ParameterizedTest
    @ValueSource(ints = {64, 32})
    void aProgramGetsWhatACardWouldGive(int bits) throws Exception {
        String[] habits = "after-unlock one-pointer fade wait-for-children polling fork signal-handler".split(" ", -1);
        try (Client client = new Client("habits", bits, Map.of(), habits)) {
            assertThat(client.finish(0)).hasSize(10).allMatch(line -> line.startsWith("ok"));
            assertThat(client.errors()).doesNotContain("jglide:");
        }
    }

    @Test
    void aDaemonGoesOnDrawing() throws Exception {
        try (Client client = new Client("habits", 64, Map.of(), "daemon")) {
            assertThat(client.finish(0)).singleElement().asString().startsWith("ok");
        }
    }

    @Test
    void descriptorsThatAreNoLongerOursAreLeftAlone() throws Exception {
        try (Client client = new Client("habits", 64, Map.of(), "close-all")) {
            assertThat(client.finish(0)).singleElement().asString().startsWith("ok");
            assertThat(client.errors()).contains("the program has closed the descriptors");
        }
    }

    @Test
    void callsFromTwoThreadsAtOnceGetAnError() throws Exception {
        try (Client client = new Client("habits", 64, Map.of(), "two-threads")) {
            assertThat(client.finish(0)).hasSize(2).allMatch(line -> line.startsWith("ok"));
        }
    }
}
