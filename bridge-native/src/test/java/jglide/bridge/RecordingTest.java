package jglide.bridge;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import jglide.api.Device;
import jglide.api.DeviceOptions;
import jglide.api.Profile;
import jglide.bridge.recording.RecordingGroup;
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
    void ofAScriptsProgramsOnlyTheFirstThatDrawsReplacesAFile() throws Exception {
        Files.writeString(trace(""), "earlier");
        Files.writeString(trace("-2"), "never named");
        assertThat(record(Map.of(), "probe draw lock", 0)).containsExactlyInAnyOrder(trace(""), trace("-3"));
        assertThat(check(trace(""), 2)).contains(Call.grGlideSetState);
        assertThat(check(trace("-3"), 1))
                .containsSubsequence(Call.lfbStore, Call.grDrawTriangle, Call.lfbStore, Call.grBufferSwap)
                .doesNotContain(Call.grLfbReadRegion, Call.grSstScreenWidth);
        assertThat(trace("-2")).hasContent("never named");
        assertThat(folder.toFile().list()).hasSize(3);
    }

    @Test
    void withTheVariableAloneNoTraceIsReplaced() throws Exception {
        for (String job : List.of("probe", "draw", "lock")) {
            try (Client client = new Client(64, Map.of("JGLIDE_TRACE", trace("").toString()), job)) {
                client.finish(0);
                assertThat(client.errors().contains("recorded " + trace("-2"))).isEqualTo(job.equals("lock"));
            }
        }
        check(trace(""), 2);
        check(trace("-2"), 1);
        assertThat(folder.toFile().list()).hasSize(2);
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
        assertThat(record(Map.of("JGLIDE_FRAMES", "9"), "die", KILLED)).isEmpty();
    }

    @Test
    void theLastFramesOfAKilledProgramEndWithItsLastCall() throws Exception {
        assertThat(check(record(Map.of("JGLIDE_LAST", "1"), "die", KILLED).getFirst(), 1))
                .filteredOn(Call::draws)
                .hasSize(1 + 7);
        assertThat(folder.toFile().list()).hasSize(1);
    }

    @Test
    void aSignalKeepsTheNextFrames() throws Exception {
        Map<String, String> variables = Map.of("JGLIDE_TRACE", trace("").toString(), "JGLIDE_NEXT", "3");
        try (Client client = new Client(64, variables, "animate")) {
            client.linesUntil("running");
            new ProcessBuilder("sh", "-c", "kill -USR1 " + client.jvm().pid())
                    .start()
                    .waitFor();
            while (!client.errors().contains("recorded")) {
                Thread.sleep(20);
            }
        }
        check(trace(""), 3);
    }

    @Test
    void unreadFieldsOfAVertexAreNotRecorded() throws Exception {
        Path trace = folder.resolve("stale.jsonl");
        try (Client client = new Client("habits", 32, Map.of("JGLIDE_TRACE", trace.toString()), "stale-fields")) {
            client.finish(0);
        }
        check(trace, 2);
        assertThat(Files.readString(trace)).contains("grDrawTriangle").doesNotContain("1234.5");
    }

    private Path trace(String number) {
        return folder.resolve("a.b" + number + ".jsonl.gz");
    }

    private List<Path> record(Map<String, String> settings, String jobs, int status) throws Exception {
        try (RecordingGroup group = new RecordingGroup()) {
            Map<String, String> variables = new HashMap<>(settings);
            variables.put(group.variable().getKey(), group.variable().getValue());
            variables.put("JGLIDE_TRACE", trace("").toString());
            for (String job : jobs.split(" ", -1)) {
                try (Client client = new Client(64, variables, job)) {
                    client.finish(status);
                }
            }
            while (group.members().stream().anyMatch(RecordingGroup.Member::running)) {
                Thread.sleep(20);
            }
            return group.members().stream()
                    .flatMap(member -> member.traces().stream())
                    .map(RecordingGroup.Trace::file)
                    .toList();
        }
    }

    /** Plays a trace, whose frames must be as recorded, and returns its calls. */
    static List<Call> check(Path trace, int frames) throws IOException {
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
