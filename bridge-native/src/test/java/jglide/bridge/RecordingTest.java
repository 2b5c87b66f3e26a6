package jglide.bridge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import jglide.api.Device;
import jglide.api.DeviceOptions;
import jglide.api.Profile;
import jglide.traces.Call;
import jglide.traces.CallReader;
import jglide.traces.Player;
import jglide.traces.TraceBuffer;
import jglide.traces.format.TraceFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Traces of a C program. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class RecordingTest {
    private static final int KILLED = 128 + 9;

    @TempDir
    private Path folder;

    @Test
    void aProgramKilledInMidFrameLeavesEveryCall() throws Exception {
        List<Call> calls = check(record(Map.of(), "die", KILLED).getFirst(), 2);
        assertThat(calls.subList(calls.lastIndexOf(Call.grBufferSwap) + 1, calls.size()))
                .hasSize(7)
                .containsOnly(Call.grDrawTriangle);
    }

    @Test
    void eachProgramOfAScriptGetsATraceWithOnlyItsOwnCalls() throws Exception {
        List<Path> traces = record(Map.of(), "draw lock", 0);
        assertThat(traces).containsExactly(folder.resolve("a.b.jsonl.gz"), folder.resolve("a.b-2.jsonl.gz"));
        assertThat(check(traces.getFirst(), 2)).contains(Call.grGlideSetState);
        assertThat(check(traces.getLast(), 1))
                .containsSubsequence(Call.lfbStore, Call.grDrawTriangle, Call.lfbStore, Call.grBufferSwap)
                .doesNotContain(Call.grLfbReadRegion, Call.grSstScreenWidth);
    }

    @Test
    void aNativeLibraryCanDrawWhileAProgramIsRecorded() throws Exception {
        check(
                record(Map.of("JGLIDE_BACKEND", "native:" + Client.library(64)), "lock", 0)
                        .getFirst(),
                1);
    }

    @Test
    void chosenFramesStandAlone() throws Exception {
        assertThat(check(record(Map.of("JGLIDE_FRAMES", "1"), "die", KILLED).getFirst(), 1))
                .containsOnlyOnce(Call.grDrawTriangle);
        assertThatIOException()
                .isThrownBy(() -> record(Map.of("JGLIDE_FRAMES", "9"), "die", KILLED))
                .withMessageContaining("not completed");
    }

    private List<Path> record(Map<String, String> settings, String jobs, int status) throws Exception {
        Path trace = folder.resolve(status == 0 ? "a.b.jsonl.gz" : "killed.gtrace");
        try (Roster roster = new Roster()) {
            Map<String, String> variables = new HashMap<>(settings);
            variables.putAll(roster.toEnvironment());
            variables.put("JGLIDE_TRACE", trace.toString());
            for (String job : jobs.split(" ", -1)) {
                try (Client client = new Client(64, variables, job)) {
                    client.finish(status);
                }
            }
            return roster.await(trace);
        }
    }

    /** Plays a trace, whose frames must be as recorded, and returns its calls. */
    private static List<Call> check(Path trace, int frames) throws IOException {
        try (CallReader reader = (CallReader) TraceFiles.open(trace);
                Device device = Device.open(DeviceOptions.defaults())) {
            TraceBuffer entries = reader.readAll();
            Player player = new Player(device.glide(), device.display(), Profile.VOODOO1);
            player.play(entries, new Player.Listener() {});
            assertThat(player.tested()).isEqualTo(frames);
            assertThat(player.failed()).isZero();
            return IntStream.range(0, entries.size())
                    .mapToObj(entries::call)
                    .filter(Objects::nonNull)
                    .toList();
        }
    }
}
