package jglide.tools.stress;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.luben.zstd.ZstdOutputStream;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Input far past each limit is refused in a heap of 128 MB. A full run also prints how long that takes. */
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class OversizeTest {
    private static final String OPEN_HEADER =
            "{'format':'glide-trace','version':1,'board':{'frameBufferMB':2,'tmus':1,'textureMB':2}";
    private static final String HEADER = OPEN_HEADER + "}\n";

    private static final byte[] MAGIC = {(byte) 0x89, 'G', 'T', 'R', '\r', '\n', 0x1A, '\n'};
    private static final int COLOR0 = 0x144, FASTFILL_CMD = 0x124;

    @TempDir
    private Path folder;

    @Test
    void textTraces() throws Exception {
        assertOverALimit(
                gigabyte("note", HEADER + "{'note':'", "a"),
                gigabyte("data", HEADER + "{'call':'grFogTable','table':'", "AAAA"),
                gigabyte("vertices", HEADER + "{'call':'grDrawPolygon','vertices':[", "{},"),
                gigabyte("indices", HEADER + "{'call':'grDrawPolygon','indices':[", "0,"),
                gigabyte("call-last", HEADER + "{'vertices':[", "{'x':1},"),
                gigabyte("nesting", HEADER + "{'a':", "["),
                gigabyte("key", HEADER + "{'", "a"),
                gigabyte("number", HEADER + "{'call':'grFogMode','mode':", "1"),
                gigabyte("header", OPEN_HEADER + ",'mine':[", "'abcdefg',"),
                text(
                        "output",
                        "{'call':'grLfbReadRegion','buffer':0,'x':0,'y':0,'width':1,'height':32768,'stride':32768}"),
                text("slot", "{'call':'grGlideGetState','slot':2000000000}"));
    }

    @Test
    void binaryTraces() throws Exception {
        Raw longChunk = new Raw().bytes(MAGIC).chunkHeader('H', 1 << 30, 0);
        List<Raw> largeBlobs = new ArrayList<>(List.of(blobs(4, 4 << 20, true)));
        largeBlobs.addAll(Collections.nCopies(15, blobs(4, 4 << 20, false)));

        assertOverALimit(
                Files.write(folder.resolve("chunk"), longChunk.toByteArray()),
                binary("new-vertices", List.of(new Raw().numbers(0, 1 << 30))),
                binary("many-blobs", List.of(blobs(200_000, 64, true))),
                binary("large-blobs", largeBlobs));
    }

    @Test
    void tracesOfApitrace() throws Exception {
        Raw zeros = new Raw().numbers(0), nextCall = new Raw().numbers(0, 0, 0, 0);

        assertOverALimit(
                apitrace("blob", new Raw().numbers(1, 0, 8, 1 << 30), zeros),
                apitrace("array", new Raw().numbers(1, 0, 11, 1 << 30), zeros),
                apitrace("nesting", new Raw().numbers(1, 0), new Raw().numbers(11, 1)),
                apitrace("under-way", new Raw(), nextCall),
                apitrace(
                        "data-under-way",
                        new Raw(),
                        new Raw()
                                .numbers(1, 0, 8, 4 << 20)
                                .bytes(new byte[4 << 20])
                                .numbers(0, 0, 0, 0)),
                Files.write(
                        folder.resolve("snappy"),
                        new Raw().bytes(json("at")).word(0xFFFFFF).toByteArray()));
    }

    @Test
    void framesInTheDebugger() throws Exception {
        assertTooLongToDebug(gigabyte("calls", HEADER, "{'call':'grSstIdle'}\n"), "750000 calls");
        assertTooLongToDebug(gigabyte("notes", HEADER, "{'note':''}\n"), "1500000 calls, notes");
        assertTooLongToDebug(repeatedWrites(COLOR0, 128, 1 << 20), "16777216 writes");
        assertTooLongToDebug(repeatedWrites(FASTFILL_CMD, 1, 1 << 20), "750000 calls");
    }

    private static void assertTooLongToDebug(Path trace, String limit) throws Exception {
        assertThat(refusal("debug", trace, "--no-open").getFirst()).contains(trace.toString(), "over a limit", limit);
    }

    private static void assertOverALimit(Path... files) throws Exception {
        List<Path> traces = List.of(files);
        for (List<Path> some : Stress.FULL ? traces.stream().map(List::of).toList() : List.of(traces)) {
            List<Object> arguments = new ArrayList<>(List.of("check"));
            arguments.addAll(some);
            List<String> errors = refusal(arguments.toArray());
            assertThat(errors)
                    .zipSatisfy(
                            some,
                            (error, trace) -> assertThat(error)
                                    .contains(trace.toString())
                                    .containsAnyOf("over a limit", "65535"));
        }
    }

    @Test
    void registerStreams() throws Exception {
        Path stream = repeatedWrites(0, 1, Integer.MAX_VALUE);
        assertThat(refusal("replay", stream).getFirst()).contains(stream.toString(), "the limit is");
    }

    @Test
    void imagesAndFilesOfScenes() throws Exception {
        Path text = folder.resolve("text"), image = folder.resolve("image.png");
        try (RandomAccessFile sparse = new RandomAccessFile(text.toFile(), "rw")) {
            sparse.setLength(1 << 30);
        }
        ImageIO.write(new BufferedImage(8192, 8192, BufferedImage.TYPE_BYTE_BINARY), "png", image.toFile());

        assertThat(refusal("scene", "terrain", "--path", text).getFirst()).contains(text.toString(), "16 MB");
        assertThat(refusal("scene", "terrain", "--heightmap", image).getFirst()).contains(image.toString(), "4097");
        assertThat(refusal("check", text("empty", ""), "--against", image).getFirst())
                .contains(image.toString(), "4097");
    }

    private static List<String> refusal(Object... arguments) throws Exception {
        long start = System.nanoTime();
        Child.End end = Child.run(Child.jglide(arguments));
        List<String> errors = end.errors()
                .lines()
                .filter(line -> !line.contains(": warning: "))
                .toList();
        Stress.report((System.nanoTime() - start) / 1_000_000 + " ms for " + errors);
        assertThat(end.status()).as(end.errors()).isEqualTo(2);
        return errors;
    }

    private Path text(String name, String lines) throws IOException {
        return Files.write(folder.resolve(name), json(HEADER + lines));
    }

    private Path gigabyte(String name, String start, String piece) throws IOException {
        return gigabyte(name, json(start), json(piece));
    }

    private static byte[] json(String text) {
        return text.replace('\'', '"').getBytes(UTF_8);
    }

    /** Writes a small gzip file of many members, in which a piece repeats for a gigabyte after the start. */
    private Path gigabyte(String name, byte[] start, byte[] piece) throws IOException {
        Raw pieces = new Raw();
        while (pieces.size() < 1 << 20) {
            pieces.bytes(piece);
        }
        byte[] member = gzip(pieces.toByteArray());
        Path file = folder.resolve(name);
        try (OutputStream out = Files.newOutputStream(file)) {
            out.write(gzip(start));
            for (int i = 0; i < (1 << 30) / pieces.size(); i++) {
                out.write(member);
            }
        }
        return file;
    }

    private static byte[] gzip(byte[] plain) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(plain);
        }
        return packed.toByteArray();
    }

    /** A register stream's 16 words of header, and entries of 6 that each repeat a write to one address. */
    private Path repeatedWrites(int address, int entries, int repeats) throws IOException {
        ByteBuffer stream = ByteBuffer.allocate(4 * (16 + 6 * entries)).order(ByteOrder.LITTLE_ENDIAN);
        IntBuffer words =
                stream.asIntBuffer().put(new int[] {0x564F4F44, 1, 0, 2, 2, 1}).position(16);
        while (words.hasRemaining()) {
            words.put(new int[] {0, 0, 0, address, 0, repeats});
        }
        return Files.write(folder.resolve("repeats"), stream.array());
    }

    /** A binary trace of one segment, whose chunks have these contents. */
    private Path binary(String name, List<Raw> contents) throws IOException {
        Raw trace = new Raw().bytes(MAGIC).chunk('H', new Raw().numbers(1, 2, 1, 2, 0));
        Raw packed = new Raw();
        try (ZstdOutputStream zstd = new ZstdOutputStream(packed)) {
            for (int i = 0; i < contents.size(); i++) {
                packed.reset();
                packed.numbers(contents.get(i).size());
                contents.get(i).writeTo(zstd);
                zstd.flush();
                trace.chunk(i == 0 ? 'S' : 'M', packed);
            }
        }
        return Files.write(folder.resolve(name), trace.toByteArray());
    }

    /** A chunk's content, in which each call of grFogTable has a new blob of zeros. */
    private static Raw blobs(int count, int size, boolean first) {
        Raw content =
                new Raw().numbers(count * size).bytes(new byte[count * size]).numbers(0);
        for (int i = 0; i < count; i++) {
            (first && i == 0 ? content.numbers(2).text("grFogTable") : content.numbers(3)).numbers(1, size);
        }
        return content;
    }

    /** A trace of apitrace that enters grFogTable with these bytes for its details, and then repeats some more. */
    private Path apitrace(String name, Raw details, Raw piece) throws IOException {
        Raw start = new Raw()
                .numbers(6, 6, 0, 0, 0, 0)
                .text("grFogTable")
                .numbers(1)
                .text("ft");
        return gigabyte(name, start.bytes(details.toByteArray()).toByteArray(), piece.toByteArray());
    }
}
