package jglide.traces.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import jglide.api.Device;
import jglide.api.DeviceOptions;
import jglide.api.Glide;
import jglide.api.Vertex;
import jglide.api.constants.ColorFormat;
import jglide.api.constants.DepthBufferMode;
import jglide.api.constants.Origin;
import jglide.api.constants.Refresh;
import jglide.api.constants.Resolution;
import jglide.traces.CallReader;
import jglide.traces.Player;
import jglide.traces.Selection;
import jglide.traces.TraceFixtures;
import jglide.traces.format.TraceFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecorderTest {
    private static final DeviceOptions OPTIONS = DeviceOptions.defaults().withThreads(1);

    @TempDir
    Path folder;

    private static void drawFrames(Glide glide, int frames) {
        glide.grGlideInit();
        glide.grSstSelect(0);
        glide.grSstWinOpen(
                0, Resolution.GR_RESOLUTION_320x200, new Refresh(0), new ColorFormat(0), new Origin(0), 2, 1);
        for (int frame = 0; frame < frames; frame++) {
            glide.grBufferClear(0x203040 * frame, 0, frame);
            glide.grBufferSwap(0);
        }
    }

    private static Player check(CallReader reader) throws IOException {
        try (Device device = Device.open(OPTIONS)) {
            Player player = new Player(device.glide(), device.display(), OPTIONS.profile());
            player.play(reader, new Player.Listener() {});
            assertThat(player.failed()).isZero();
            return player;
        }
    }

    @Test
    void onlyWhatACallReadsOfItsVerticesIsRecorded() throws IOException {
        Path file = folder.resolve("a.jsonl");
        try (Device device = Device.open(OPTIONS);
                Recorder glide = Recorder.open(file, device, OPTIONS)) {
            drawFrames(glide, 1);
            Vertex corner = new Vertex(), unused = new Vertex();
            corner.r = 111;
            corner.a = 122;
            corner.ooz = 133;
            corner.z = corner.sow0 = corner.oow1 = unused.x = 999;
            glide.grDrawPolygon(3, new int[3], new Vertex[] {corner, unused});
            glide.grAADrawPoint(corner);
            glide.grDepthBufferMode(DepthBufferMode.GR_DEPTHBUFFER_ZBUFFER);
            glide.grDrawPoint(corner);
        }
        assertThat(Files.readAllLines(file).stream().filter(line -> line.contains("Draw")))
                .map(line -> Stream.of("111", "122", "133", "999")
                        .filter(line::contains)
                        .toList())
                .containsExactly(List.of("111"), List.of("111", "122"), List.of("111", "133"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.gtrace", "a.jsonl", "a.jsonl.gz", "new/folder/a"})
    void aRecordingIsARegressionTestAndHoldsTheUnfinishedFrame(String name) throws IOException {
        Path file = folder.resolve(name);
        try (Device device = Device.open(OPTIONS);
                Recorder glide = Recorder.open(file, device, OPTIONS)) {
            drawFrames(glide, 3);
            glide.grDrawPoint(null);
            glide.grDrawPoint(new Vertex());
        }
        try (CallReader reader = (CallReader) TraceFiles.open(file)) {
            assertThat(check(reader).tested()).isEqualTo(3);
            assertThat(reader.cutOff()).isNull();
        }
        assertThat(TraceFixtures.text(TraceFixtures.read(Files.readAllBytes(file))))
                .endsWith("\"voodoo1\"}\n{\"call\":\"grDrawPoint\",\"a\":{}}\n");
    }

    @Test
    void everyFinishedFrameCanBeReadBeforeTheRecorderIsClosed() throws IOException {
        Path file = folder.resolve("a.gtrace");
        try (Device device = Device.open(OPTIONS);
                Recorder glide = Recorder.open(file, device, OPTIONS)) {
            drawFrames(glide, 3);
            try (CallReader reader = (CallReader) TraceFiles.open(file)) {
                assertThat(check(reader).tested()).isEqualTo(3);
                assertThat(reader.cutOff()).endsWith("after 3 whole frames");
            }
        }
    }

    @Test
    void aRangeOfFramesStandsAlone() throws IOException {
        Path file = folder.resolve("a.jsonl");
        try (Device device = Device.open(OPTIONS);
                Recorder glide = Recorder.open(file, device, OPTIONS, Selection.parse("2-3"))) {
            drawFrames(glide, 6);
        }
        try (CallReader reader = (CallReader) TraceFiles.open(file)) {
            assertThat(check(reader).tested()).isEqualTo(2);
        }
        assertThat(file).content().contains(Integer.toString(0x203040 * 3));
        assertThat(folder.toFile().list()).containsExactly("a.jsonl");
    }

    @Test
    void anEarlierFileStaysUntilTheRecordingIsComplete() throws IOException {
        Path file = Files.writeString(folder.resolve("a.jsonl"), "earlier");
        try (Device device = Device.open(OPTIONS);
                Recorder glide = Recorder.open(file, device, OPTIONS)) {
            drawFrames(glide, 1);
            assertThat(file).hasContent("earlier");
        }
        assertThat(file).content().startsWith(TraceFixtures.HEADER);
        assertThat(folder.toFile().list()).containsExactly("a.jsonl");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.gtrace", "a.jsonl"})
    void aNoteThatNoReaderWouldTakeIsNotWritten(String name) throws IOException {
        Path file = folder.resolve(name);
        try (Device device = Device.open(OPTIONS)) {
            Recorder glide = Recorder.open(file, device, OPTIONS);
            drawFrames(glide, 1);
            glide.note("x".repeat(6 << 20));
            assertThatThrownBy(glide::close).hasMessageContaining("the length of a note");
        }
        try (CallReader reader = (CallReader) TraceFiles.open(file)) {
            assertThat(check(reader).frames()).isEqualTo(1);
        }
    }

    @Test
    void aCallThatNoTraceCanHoldEndsTheRecordingButNotTheProgram() throws IOException {
        Path file = folder.resolve("a.gtrace");
        try (Device device = Device.open(OPTIONS)) {
            Recorder glide = Recorder.open(file, device, OPTIONS);
            drawFrames(glide, 1);
            glide.grFogTable(new byte[5 << 20]);
            glide.grBufferSwap(0);
            assertThatThrownBy(glide::close).hasMessageStartingWith("the recording stops in frame 1: over a limit");
        }
        try (CallReader reader = (CallReader) TraceFiles.open(file)) {
            assertThat(check(reader).frames()).isEqualTo(1);
        }
    }
}
