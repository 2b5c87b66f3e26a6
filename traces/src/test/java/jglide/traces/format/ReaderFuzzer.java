package jglide.traces.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.luben.zstd.Zstd;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import jglide.api.Board;
import jglide.traces.CallReader;
import jglide.traces.RegisterReader;
import jglide.traces.TraceBuffer;
import jglide.traces.TraceException;
import jglide.traces.TraceFixtures;
import jglide.traces.TraceReader;
import jglide.traces.card.CardWrites;

/** Jazzer's target: a reader refuses a file with a message, or gives entries that survive both formats. */
public final class ReaderFuzzer {
    static final byte REGISTER_CONTENT = 3;

    private ReaderFuzzer() {}

    /** The first byte says whether the rest is a file, or the content of a sound chunk of either kind of trace. */
    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        if (input.length == 0) {
            return;
        }
        byte[] rest = Arrays.copyOfRange(input, 1, input.length);
        TraceBuffer entries;
        try (TraceReader reader = TraceFiles.open(new ByteArrayInputStream(file(input[0], rest)), "t")) {
            if (reader instanceof RegisterReader writes) {
                survive(writes);
                return;
            }
            entries = ((CallReader) reader).readAll();
        } catch (TraceException refusal) {
            return;
        }
        String text = TraceFixtures.text(TraceFixtures.read(TraceFixtures.binary(entries)));
        if (!text.equals(TraceFixtures.text(TraceFixtures.read(text.getBytes(UTF_8))))) {
            throw new AssertionError("the entries change on their way through the formats");
        }
    }

    private static byte[] file(byte kind, byte[] rest) throws IOException {
        if (kind % 2 == 0) {
            return rest;
        }
        if (kind != REGISTER_CONTENT) {
            return around(rest, rest.length);
        }
        ByteArrayOutputStream empty = new ByteArrayOutputStream();
        OutputFormat.GTRACE.registerWriter(empty, Board.STANDARD).close();
        return around(empty.toByteArray(), rest, rest.length);
    }

    private static void survive(RegisterReader reader) throws IOException {
        CardWrites writes = new CardWrites();
        // A few bytes of a .vood file can repeat a write a million times.
        while (writes.size() < 10_000 && reader.read(writes)) {}
        byte[] text = RegisterFormatTest.write(writes, OutputFormat.JSONL);
        byte[] binary = RegisterFormatTest.write(RegisterFormatTest.readSurely(text), OutputFormat.GTRACE);
        if (!Arrays.equals(text, RegisterFormatTest.write(RegisterFormatTest.readSurely(binary), OutputFormat.JSONL))) {
            throw new AssertionError("the writes change on their way through the formats");
        }
    }

    /** Returns a binary trace, with right checksums, whose one chunk has this content and claims a size. */
    static byte[] around(byte[] content, int claimedSize) throws IOException {
        return around(TraceFixtures.binary(new TraceBuffer()), content, claimedSize);
    }

    private static byte[] around(byte[] empty, byte[] content, int claimedSize) throws IOException {
        int headEnd = empty.length - 2 * Chunk.HEADER_BYTES - Long.BYTES;
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.write(empty, 0, headEnd);
        Bytes packed = new Bytes();
        packed.putNumber(claimedSize);
        packed.putAll(Zstd.compress(content, 1));
        new Chunk().write(file, headEnd, BinaryFormat.SEGMENT, packed);
        return file.toByteArray();
    }

    /** Returns the content of a chunk that holds some entries. */
    static byte[] content(TraceBuffer entries) throws IOException {
        EntryEncoder encoder = new EntryEncoder();
        for (int entry = 0; entry < entries.size(); entry++) {
            if (entries.call(entry) != null) {
                encoder.call(entries.call(entry), entries, entry);
            } else if (entries.note(entry) != null) {
                encoder.note(entries.note(entry));
            } else {
                encoder.expectation(entries.expectation(entry));
            }
        }
        ByteArrayOutputStream content = new ByteArrayOutputStream();
        encoder.finishChunk().forEach(part -> content.write(part.array(), 0, part.size()));
        return content.toByteArray();
    }
}
