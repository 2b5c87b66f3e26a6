package jglide.tools.image;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.zip.CRC32;

/** An APNG, which keeps every pixel. Its frames wait in a temporary file, since their number comes first. */
final class PngAnimation extends Animation {
    /** The signature and the IHDR chunk. */
    private static final int HEAD_BYTES = 33;

    private static final int IDAT = 0x49444154, FRAME_CONTROL_BYTES = 26;

    private final FileChannel waiting;
    private final int framesPerSecond;
    private byte[] head = {};
    private int sequence;

    PngAnimation(Path path, int framesPerSecond) throws IOException {
        super(path);
        this.framesPerSecond = framesPerSecond;
        waiting = FileChannel.open(
                Files.createTempFile("jglide-", ".apng"),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
    }

    @Override
    void append(BufferedImage image) throws IOException {
        OutputStream out = Channels.newOutputStream(waiting);
        ByteBuffer control = ByteBuffer.allocate(FRAME_CONTROL_BYTES)
                .putInt(sequence++)
                .putInt(image.getWidth())
                .putInt(image.getHeight());
        // No offset; then the delay as a fraction of a second.
        writeChunk(out, "fcTL", control.putLong(0).putShort((short) 1).putShort((short) framesPerSecond));
        byte[] png = Png.encode(image);
        head = Arrays.copyOf(png, HEAD_BYTES);
        for (ByteBuffer chunks = ByteBuffer.wrap(png).position(HEAD_BYTES); chunks.hasRemaining(); ) {
            int length = chunks.getInt(), type = chunks.getInt();
            ByteBuffer data = chunks.slice(chunks.position(), length);
            chunks.position(chunks.position() + length + Integer.BYTES);
            if (type == IDAT && frames() == 0) {
                writeChunk(out, "IDAT", ByteBuffer.allocate(length).put(data));
            } else if (type == IDAT) {
                writeChunk(
                        out,
                        "fdAT",
                        ByteBuffer.allocate(Integer.BYTES + length)
                                .putInt(sequence++)
                                .put(data));
            }
        }
    }

    @Override
    void finish() throws IOException {
        stream().write(head);
        // The number of frames, and 0 for endless repeats.
        writeChunk(stream(), "acTL", ByteBuffer.allocate(2 * Integer.BYTES).putInt(frames()));
        Channels.newInputStream(waiting.position(0)).transferTo(stream());
        writeChunk(stream(), "IEND", ByteBuffer.allocate(0));
    }

    @Override
    public void close() throws IOException {
        try (waiting) {
            super.close();
        }
    }

    private static void writeChunk(OutputStream out, String type, ByteBuffer data) throws IOException {
        ByteBuffer chunk = ByteBuffer.allocate(3 * Integer.BYTES + data.capacity());
        chunk.putInt(data.capacity())
                .put(type.getBytes(StandardCharsets.US_ASCII))
                .put(data.clear());
        CRC32 crc = new CRC32();
        crc.update(chunk.array(), Integer.BYTES, chunk.position() - Integer.BYTES);
        out.write(chunk.putInt((int) crc.getValue()).array());
    }
}
