package jglide.tools.stress;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;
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

    @TempDir
    private Path folder;

    @Test
    void traces() throws Exception {
        List<Path> traces = List.of(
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
                text("slot", "{'call':'grGlideGetState','slot':2000000000}"),
                longChunk());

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
        Path stream = repeatedWrite();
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
        Stress.report((System.nanoTime() - start) / 1_000_000 + " ms for "
                + end.errors().strip());
        assertThat(end.status()).as(end.errors()).isEqualTo(2);
        return end.errors().lines().toList();
    }

    private Path text(String name, String lines) throws IOException {
        return Files.writeString(folder.resolve(name), (HEADER + lines).replace('\'', '"'));
    }

    /** Writes a small gzip file of many members, in which a piece repeats for a gigabyte after the start. */
    private Path gigabyte(String name, String start, String piece) throws IOException {
        byte[] megabyte = gzip(piece.repeat((1 << 20) / piece.length()));
        Path file = folder.resolve(name);
        try (OutputStream out = Files.newOutputStream(file)) {
            out.write(gzip(start));
            for (int i = 0; i < 1024; i++) {
                out.write(megabyte);
            }
        }
        return file;
    }

    private static byte[] gzip(String json) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(json.replace('\'', '"').getBytes(UTF_8));
        }
        return packed.toByteArray();
    }

    /** A register stream's 16 words of header, and one entry of 6 whose last is its count. */
    private Path repeatedWrite() throws IOException {
        ByteBuffer stream = ByteBuffer.allocate(4 * (16 + 6)).order(ByteOrder.LITTLE_ENDIAN);
        stream.asIntBuffer().put(new int[] {0x564F4F44, 1, 0, 2, 2, 1}).put(16 + 5, Integer.MAX_VALUE);
        return Files.write(folder.resolve("repeats"), stream.array());
    }

    /** A binary trace whose first chunk has a sound header, and claims a gigabyte. */
    private Path longChunk() throws IOException {
        byte[] magic = {(byte) 0x89, 'G', 'T', 'R', '\r', '\n', 0x1A, '\n'};
        ByteBuffer trace = ByteBuffer.allocate(64).order(ByteOrder.LITTLE_ENDIAN);
        int offset = trace.put(magic).position();
        trace.put((byte) 'H').putInt(1 << 30).putInt(0);
        CRC32 crc = new CRC32();
        crc.update(trace.array(), offset, trace.position() - offset);
        return Files.write(
                folder.resolve("chunk"),
                trace.putInt((int) crc.getValue() ^ offset).array());
    }
}
