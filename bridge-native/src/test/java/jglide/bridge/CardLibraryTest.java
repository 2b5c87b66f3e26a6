package jglide.bridge;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import jglide.api.Card;
import jglide.api.DeviceOptions;
import jglide.api.Profile;
import jglide.traces.Call;
import jglide.traces.CallReader;
import jglide.traces.RegisterReader;
import jglide.traces.TraceBuffer;
import jglide.traces.card.CardWrites;
import jglide.traces.expect.Measure;
import jglide.traces.format.TraceFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** C programs on {@code libjglide_card.so}. The limit is there to end a hang, not to measure speed. */
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class CardLibraryTest {
    private static final Path FEATURES = Path.of("../traces/src/test/resources/reference/features");
    private static final int SWAP = 0x128;

    @TempDir
    private Path folder;

    @Test
    void theReferenceStreamsGiveTheirFrames() throws Exception {
        Map<String, CardScript> scripts = new TreeMap<>();
        Map<String, List<String>> frames = new TreeMap<>();
        try (Stream<Path> streams = Files.list(FEATURES.resolve("registers"))) {
            for (Path stream : streams.sorted().toList()) {
                IntBuffer vood = words(stream);
                String board = vood.get(3) + "," + vood.get(5) + "," + vood.get(4);
                addWrites(vood, scripts.computeIfAbsent(board, _ -> new CardScript()));
                frames.computeIfAbsent(board, _ -> new ArrayList<>()).addAll(expectedFrames(stream));
            }
        }
        assertThat(frames.values().stream().mapToInt(List::size).sum()).isEqualTo(77);
        for (Map.Entry<String, CardScript> script : scripts.entrySet()) {
            try (Client host = script.getValue().start(folder, 64, script.getKey(), Map.of())) {
                assertThat(host.finish(0)).isEqualTo(frames.get(script.getKey()));
            }
        }
    }

    private static IntBuffer words(Path stream) throws IOException {
        try (InputStream in = new GZIPInputStream(Files.newInputStream(stream))) {
            return ByteBuffer.wrap(in.readAllBytes())
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asIntBuffer();
        }
    }

    /** After a header of 16 words, each entry has two times, a kind, an address, a value and a repeat count. */
    private static void addWrites(IntBuffer vood, CardScript script) {
        script.add('0').add('W', 0x40, 3, 4);
        for (int at = 16; at < vood.limit(); at += 6) {
            int kind = vood.get(at + 2) & 0xFF, address = vood.get(at + 3);
            if (kind <= 4) {
                script.add('w', address, vood.get(at + 4), kind % 2 == 0 ? -1 : 0xFFFF);
                if ((address & 0xC003FC) == SWAP) {
                    script.add('f');
                }
            }
        }
    }

    private static List<String> expectedFrames(Path stream) throws IOException {
        Path trace = FEATURES.resolve(stream.getFileName().toString().replace(".vood", ".jsonl"));
        try (CallReader reader = (CallReader) TraceFiles.open(trace)) {
            TraceBuffer entries = reader.readAll();
            return IntStream.range(0, entries.size())
                    .mapToObj(entries::expectation)
                    .filter(frame ->
                            frame != null && frame.call() == Call.grBufferSwap && frame.appliesTo(Profile.VOODOO1))
                    .map(frame -> Integer.toHexString(frame.values().get(Measure.COLOR)))
                    .toList();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {32, 64})
    void randomCallsGetTheAnswersOfACardInJava(int bits) throws Exception {
        try (RandomCardCalls calls = new RandomCardCalls(bits)) {
            calls.add(Integer.getInteger("jglide.rounds", 12) * 1000);
            try (Client host = calls.script.start(folder, bits, "2,1,2", Map.of())) {
                List<String> answers = host.finish(0);
                assertThat(Arrays.mismatch(answers.toArray(), calls.expected.toArray()))
                        .isEqualTo(-1);
                assertThat(host.errors()).contains("jglide: the save state is cut off");
            }
        }
    }

    @Test
    void pollingNeedsNoJvmAndItsDeathLeavesTheHostRunningWithAnError() throws Exception {
        CardScript script = new CardScript()
                .add('W', 0x40, 3, 4)
                .write(0x210, 1)
                .add('m')
                .add('e')
                .add('p');
        for (int readsPerTurn = 1; readsPerTurn <= 16; readsPerTurn++) {
            script.add('u', 0x40, readsPerTurn, 0).add('u', 0x40, readsPerTurn, 0x40);
        }
        script.add('t')
                .write(SWAP, 1)
                .add('l', 100)
                .add('r', 0)
                .add('t')
                .add('r', 0)
                .add('e');
        IntStream.range(0, 1_200_000).forEach(i -> script.write(0x400000, i));
        script.add('r', 0x400000)
                .add('R', 0, 2)
                .add('s')
                .add('S')
                .add('0')
                .add('m')
                .add('e');
        try (Client host = script.start(folder, 64, "2,1,2", Map.of())) {
            assertThat(host.linesUntil("pause")).containsExactly("1: 640 x 480, 525, 1, 60 Hz, 1", "no error");
            ProcessHandle jvm = host.jvm();
            jvm.destroyForcibly();
            host.resume();

            String ended = "the Java process that draws has ended";
            assertThat(host.finish(0))
                    .containsExactly(
                            "1ffff2ff",
                            "ffff47f",
                            "no error",
                            "ffffffff",
                            "ffff",
                            "0",
                            "1: 640 x 480, 525, 1, 60 Hz, 0",
                            ended);
            assertThat(host.errors()).containsOnlyOnce(ended);
        }
    }

    @ParameterizedTest
    @CsvSource({"JGLIDE_FRAMES, 0-, 1 2 3 4 5", "JGLIDE_FRAMES, 1-2, 2 3", "JGLIDE_NEXT, 2, 3 4"})
    void aRecordingPlaysTheChosenFrames(String setting, String value, String blues) throws Exception {
        CardScript script =
                new CardScript().add('W', 0x40, 3, 4).write(0x214, 10 << 4).write(0x218, 150 << 11);
        script.write(0x118, 640).write(0x11C, 480).write(0x110, 0x4200);
        for (int blue = 1; blue <= 5; blue++) {
            script.write(0x148, blue << 3)
                    .write(0x124, 0)
                    .add(blue == 2 ? 'c' : 't')
                    .write(SWAP, 1);
        }
        Path trace = folder.resolve("guest.gtrace");
        try (Client host =
                script.start(folder, 64, "2,1,2", Map.of("JGLIDE_TRACE", trace.toString(), setting, value))) {
            host.finish(0);
        }

        StringJoiner played = new StringJoiner(" ");
        try (RegisterReader reader = (RegisterReader) TraceFiles.open(trace);
                Card card = Card.open(DeviceOptions.defaults())) {
            short[] frame = new short[640 * 480];
            for (CardWrites writes = new CardWrites(); reader.read(writes); writes.clear()) {
                writes.play(card, 0, writes.size());
                if (writes.endsFrame()) {
                    card.display().readColor(frame);
                    played.add(Short.toString(frame[0]));
                }
            }
        }
        assertThat(played).hasToString(blues);
    }

    @Test
    void aCardThatCannotBeOpenedSaysWhy() throws Exception {
        try (Client badBoard = new CardScript().start(folder, 64, "3,1,2", Map.of());
                Client noLauncher =
                        new CardScript().start(folder, 64, "2,1,2", Map.of("JGLIDE_LAUNCHER", folder + "/none"))) {
            badBoard.finish(1);
            noLauncher.finish(1);
            assertThat(badBoard.errors()).contains("2 or 4 MB of frame buffer, not 3");
            assertThat(noLauncher.errors()).contains("cannot start " + folder + "/none");
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 399", "4, 1599"})
    void theSampleDrawsItsTriangle(int scale, int rows) throws Exception {
        Path program = folder.resolve("picture"), library = Client.library(64).resolveSibling("libjglide_card.so");
        Client.compile("../tools/src/archive/samples/card/picture.c", library.toString(), "-o", program.toString());
        ProcessBuilder builder = new ProcessBuilder(program.toString()).directory(folder.toFile());
        builder.environment().put("JGLIDE_SCALE", Integer.toString(scale));
        Process sample = builder.start();

        assertThat(sample.inputReader().readAllLines())
                .containsExactly(640 * scale + " x " + 480 * scale + ", " + rows + " rows changed");
        assertThat(sample.waitFor()).isZero();
        byte[] ppm = Files.readAllBytes(folder.resolve("picture.ppm"));
        int centre = ppm.length - 3 * scale * (240 * 640 * scale - 320);
        assertThat(Arrays.copyOfRange(ppm, centre, centre + 3)).containsExactly(254, 0, 0);
    }
}
