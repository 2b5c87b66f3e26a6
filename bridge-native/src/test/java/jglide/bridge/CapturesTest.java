package jglide.bridge;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import jglide.api.Device;
import jglide.api.DeviceOptions;
import jglide.api.Profile;
import jglide.bridge.recording.Captures;
import jglide.bridge.recording.RecordingPlan;
import jglide.traces.Call;
import jglide.traces.CallReader;
import jglide.traces.Player;
import jglide.traces.TraceBuffer;
import jglide.traces.TraceCursor;
import jglide.traces.format.TraceFiles;
import jglide.traces.record.Recorder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Capture on demand, in this process. */
class CapturesTest {
    @TempDir
    private Path folder;

    /** The frames of these traces lean on textures, tables, states, locks and pixels of the frames before. */
    @ParameterizedTest
    @ValueSource(strings = {"12-primitives", "14-lfb", "15-texture-memory", "16-utilities"})
    void aTraceThatStartsAtAnyFrameGivesTheProgramsPixels(String name) throws IOException {
        Path source = Path.of("../traces/src/test/resources/reference/features", name + ".jsonl.gz");
        try (CallReader calls = (CallReader) TraceFiles.open(source)) {
            DeviceOptions options = new DeviceOptions(calls.board(), Profile.VOODOO1, 1);
            try (Device device = Device.open(options);
                    Recorder recorder = Recorder.standBy(device, options, true)) {
                Player player = new Player(recorder, device.display(), options.profile());
                for (TraceCursor cursor = new TraceCursor(calls); cursor.nextCall(); ) {
                    cursor.execute(player);
                    if (cursor.call() == Call.grBufferSwap) {
                        recorder.start(folder.resolve(recorder.frames() + ".gtrace"));
                    }
                }
            }
        }
        int frames = folder.toFile().list().length;
        for (int first = 1; first < frames; first++) {
            RecordingTest.check(folder.resolve(first + ".gtrace"), frames - first);
        }
        assertThat(frames).isGreaterThan(1);
    }

    @Test
    void theLastFramesAreKeptAtEachRequestAndAtTheEnd() throws IOException {
        capture(5, 0, frame -> frame == 2 || frame == 122);
        assertThat(clearColors("a.gtrace")).containsExactly(0, 1, 2);
        assertThat(clearColors("a-2.gtrace")).containsExactly(118, 119, 120, 121, 122);
        assertThat(clearColors("a-3.gtrace")).containsExactly(395, 396, 397, 398, 399);
        assertThat(folder.toFile().list()).hasSize(3);
    }

    @Test
    void aCaptureMayReachToBothSidesOfTheRequest() throws IOException {
        capture(2, 3, frame -> frame == 239 || frame == 398);
        assertThat(clearColors("a.gtrace")).containsExactly(238, 239, 240, 241, 242);
        assertThat(clearColors("a-2.gtrace")).containsExactly(397, 398, 399);
    }

    @Test
    void withoutARequestThereIsNoFile() throws IOException {
        capture(0, 3, _ -> false);
        assertThat(folder).isEmptyDirectory();
    }

    /** Runs 400 frames, each cleared to its number. */
    private void capture(int last, int next, IntPredicate requests) throws IOException {
        DeviceOptions options = DeviceOptions.defaults().withThreads(1);
        RecordingPlan plan = new RecordingPlan(folder.resolve("a.gtrace"), RecordingPlan.ALL_FRAMES, last, next);
        try (Device device = Device.open(options);
                Recorder recorder = Recorder.standBy(device, options, true);
                Captures captures = new Captures(plan, options, Map.of(), recorder::start)) {
            recorder.onFrame(captures::endFrame);
            Fixtures.openWindow(recorder);
            for (int frame = 0; frame < 400; frame++) {
                recorder.grBufferClear(frame, 0, 0);
                if (requests.test(frame)) {
                    captures.request();
                }
                recorder.grBufferSwap(0);
            }
        }
    }

    private int[] clearColors(String name) throws IOException {
        try (CallReader reader = (CallReader) TraceFiles.open(folder.resolve(name))) {
            TraceBuffer entries = reader.readAll();
            int[] colors = IntStream.range(0, entries.size())
                    .filter(entry -> entries.call(entry) == Call.grBufferClear)
                    .map(entry -> entries.word(entry, 0))
                    .toArray();
            RecordingTest.check(folder.resolve(name), colors.length);
            return colors;
        }
    }
}
