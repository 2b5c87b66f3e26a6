package jglide.traces.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jglide.api.Board;
import jglide.api.Vertex;
import jglide.traces.Call;
import jglide.traces.CallReader;
import jglide.traces.CallWriter;
import jglide.traces.Invocation;
import jglide.traces.Selection;
import jglide.traces.TraceBuffer;
import jglide.traces.TraceException;
import jglide.traces.TraceFixtures;
import jglide.traces.call.VertexField;
import jglide.traces.inspect.Dump;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BinaryFormatTest {
    static final Path FROZEN_TEXT = Path.of("src/test/resources/frozen/version-1.jsonl");
    static final Path FROZEN_BINARY = Path.of("src/test/resources/frozen/version-1.gtrace");

    @ParameterizedTest
    @ValueSource(strings = {"version-1.jsonl", "version-1.gtrace"})
    void frozenSamplesReadAsTheyAlwaysHave(String name) throws IOException {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        try (CallReader reader =
                        TraceSource.of(FROZEN_TEXT.resolveSibling(name)).open();
                CallWriter writer = OutputFormat.JSONL.writer(text, reader)) {
            writer.write(reader.readAll());
        }
        assertThat(text.toString(UTF_8)).isEqualTo(Files.readString(FROZEN_TEXT));
    }

    @Test
    void verticesKeepEveryBit() throws IOException {
        Random random = new Random(1);
        TraceBuffer written = new TraceBuffer();
        int[] masks = random.ints(VertexField.values().length)
                .map(bits -> bits << random.nextInt(32))
                .toArray();
        for (int i = 0; i < 50_000; i++) {
            Vertex vertex = new Vertex();
            VertexField.unpack(
                    vertex,
                    IntStream.of(masks).map(mask -> random.nextInt() & mask).toArray(),
                    0);
            written.setWord(
                    written.addCall(Call.grDrawPoint, 0),
                    0,
                    i % 3 == 2 ? random.nextInt(i / 2) : written.storeVertex(vertex));
        }

        TraceBuffer read = TraceFixtures.read(TraceFixtures.binary(written));

        assertThat(IntStream.range(0, written.size()))
                .allMatch(entry -> Invocation.copyOf(read, entry).equals(Invocation.copyOf(written, entry)));
    }

    @Test
    void aFileCutAnywhereGivesItsWholeFramesAndSaysWhereItEnds() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        List<Integer> ends = new ArrayList<>();
        try (CallWriter writer = OutputFormat.GTRACE.liveWriter(out, Board.STANDARD)) {
            for (int frame = 0; frame < 4; frame++) {
                writer.flush();
                ends.add(out.size());
                writer.write(TraceFixtures.parse(
                        "{'call':'grDrawPoint','a':{'x':" + frame + "}}", "{'call':'grBufferSwap','interval':0}"));
            }
            writer.flush();
            ends.add(out.size());
        }
        for (int length = ends.getFirst(), frames = 0; length < out.size(); length++) {
            frames = ends.contains(length) ? ends.indexOf(length) : frames;
            try (CallReader reader = TraceFiles.open(new ByteArrayInputStream(out.toByteArray(), 0, length), "t")
                    .calls("t")) {
                assertThat(reader.readAll().size()).isEqualTo(2 * frames);
                assertThat(reader.cutOff()).contains("after " + frames + " whole frame");
            }
        }
    }

    @Test
    void anyChangedByteIsFoundAndItsChunkNamed() throws IOException {
        byte[] sound = Files.readAllBytes(FROZEN_BINARY);
        for (int at = BinaryFormat.MAGIC.length; at < sound.length; at++) {
            byte[] damaged = sound.clone();
            damaged[at] ^= (byte) (1 << at % Byte.SIZE);
            assertThatThrownBy(() -> TraceFixtures.read(damaged))
                    .isInstanceOf(TraceException.class)
                    .hasMessageMatching("t: (header|the chunk at byte \\d+, in frame \\d): .*damaged.*");
        }
    }

    @Test
    void bombsAreRefused() {
        byte[] zeros = new byte[BinaryFormat.CHUNK_BYTES + 1];
        byte[] manyVertices = {0, -1, -1, -1, 127};
        assertThatThrownBy(() -> TraceFixtures.read(ReaderFuzzer.around(zeros, zeros.length)))
                .hasMessageContaining("over a limit");
        assertThatThrownBy(() -> TraceFixtures.read(ReaderFuzzer.around(zeros, 100)))
                .hasMessageContaining("more than the 100 bytes");
        assertThatThrownBy(() -> TraceFixtures.read(ReaderFuzzer.around(manyVertices, 5)))
                .hasMessageContaining("over a limit: the number of vertices");
    }

    @Test
    void aRepeatedBlobIsStoredOnce() throws IOException {
        Random random = new Random(1);
        List<byte[]> blobs = Stream.generate(() -> noise(random)).limit(6).toList();
        TraceBuffer entries = new TraceBuffer();
        for (int i = 0; i < 30; i++) {
            entries.setWord(
                    entries.addCall(Call.grFogTable, 0),
                    0,
                    entries.store(blobs.get(i % 6).clone()));
        }
        byte[] file = TraceFixtures.binary(entries);

        assertThat(file.length).isLessThan(7 << 20);
        assertThat(Invocation.copyOf(TraceFixtures.read(file), 29)).isEqualTo(Invocation.copyOf(entries, 29));
    }

    @Test
    void theIndexLeadsToALateFrame(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("long.gtrace");
        try (CallWriter writer = OutputFormat.GTRACE.liveWriter(Files.newOutputStream(file), Board.STANDARD)) {
            for (int frame = 0; frame < 40; frame++) {
                TraceBuffer entries = TraceFixtures.parse(
                        "{'call':'grFogTable','table':null}",
                        "{'call':'grBufferSwap','interval':0}",
                        "{'expect':{'color':'01'}}");
                entries.setWord(0, 0, entries.store(new byte[(1 << 20) + frame]));
                writer.write(entries);
            }
        }
        Dump dump = new Dump(Selection.parse("37"), Selection.ALL);
        StringBuilder whole = new StringBuilder(), indexed = new StringBuilder();
        try (CallReader fromStart = TraceSource.of(file).open();
                CallReader late = TraceFiles.open(file, dump::startsAfter).calls("t")) {
            dump.write(fromStart, "t", whole);
            dump.write(late, "t", indexed);
            assertThat(late.start().frame()).isBetween(30L, 36L);
        }
        assertThat(indexed)
                .hasToString(whole.toString())
                .startsWith("// frame 37\n74 grFogTable(table = <1048613 bytes");
    }

    private static byte[] noise(Random random) {
        byte[] bytes = new byte[1 << 20];
        random.nextBytes(bytes);
        return bytes;
    }
}
