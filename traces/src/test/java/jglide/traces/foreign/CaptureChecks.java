package jglide.traces.foreign;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jglide.api.Board;
import jglide.api.Device;
import jglide.api.DeviceOptions;
import jglide.api.Display;
import jglide.api.Profile;
import jglide.api.Vertex;
import jglide.traces.Call;
import jglide.traces.CallReader;
import jglide.traces.Invocation;
import jglide.traces.Player;
import jglide.traces.TraceBuffer;
import jglide.traces.call.VertexField;
import jglide.traces.expect.FrameChecksums;
import jglide.traces.expect.Measure;
import jglide.traces.format.TraceFiles;

/** What the tests of captured calls share. */
final class CaptureChecks {
    static final Path FEATURES = Path.of("src/test/resources/reference/features");

    /** All that a reader gave. */
    record Read(Board board, TraceBuffer entries, String cutOff) {
        List<Invocation> calls() {
            return IntStream.range(0, entries.size())
                    .filter(entry -> entries.call(entry) != null)
                    .mapToObj(entry -> Invocation.copyOf(entries, entry))
                    .toList();
        }

        List<Call> kinds() {
            return calls().stream().map(Invocation::call).toList();
        }

        List<String> notes() {
            return IntStream.range(0, entries.size())
                    .mapToObj(entries::note)
                    .filter(note -> note != null)
                    .toList();
        }

        /** Returns the checksums that the trace itself expects: of colour and depth, for each frame. */
        List<Integer> knownFrames() {
            return IntStream.range(0, entries.size())
                    .mapToObj(entries::expectation)
                    .filter(known ->
                            known != null && known.call() == Call.grBufferSwap && known.appliesTo(Profile.VOODOO1))
                    .flatMap(known -> Stream.of(
                            known.values().get(Measure.COLOR), known.values().get(Measure.AUX)))
                    .toList();
        }

        List<Integer> playedFrames() throws IOException {
            List<Integer> frames = new ArrayList<>();
            try (Device device = Device.open(new DeviceOptions(board, Profile.VOODOO1, 1))) {
                new Player(device.glide(), device.display(), Profile.VOODOO1).play(entries, new Player.Listener() {
                    @Override
                    public boolean frameShown(long frame, Display display) {
                        return frames.addAll(checksums(display));
                    }
                });
            }
            assertThat(frames).isNotEmpty();
            return frames;
        }
    }

    private CaptureChecks() {}

    static List<Integer> checksums(Display display) {
        FrameChecksums checksums = new FrameChecksums();
        return List.of(checksums.color(display), checksums.aux(display));
    }

    static Read feature(String name) throws IOException {
        return read(TraceFiles.open(FEATURES.resolve(name + ".jsonl.gz")).calls(name));
    }

    static Read read(byte[] file) throws IOException {
        return read(TraceFiles.open(new ByteArrayInputStream(file), "t").calls("t"));
    }

    private static Read read(CallReader reader) throws IOException {
        try (reader) {
            return new Read(reader.board(), reader.readAll(), reader.cutOff());
        }
    }

    static byte[] bytes(int... words) {
        ByteBuffer bytes = ByteBuffer.allocate(4 * words.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(words);
        return bytes.array();
    }

    static byte[] bytes(Vertex... vertices) {
        int[] bits = new int[15 * vertices.length];
        for (int i = 0; i < vertices.length; i++) {
            VertexField.pack(vertices[i], bits, 15 * i);
        }
        return bytes(bits);
    }

    static byte[] counting(int length) {
        byte[] bytes = new byte[length];
        for (int i = 0; i < length; i++) {
            bytes[i] = (byte) (i % 251 + 1);
        }
        return bytes;
    }
}
