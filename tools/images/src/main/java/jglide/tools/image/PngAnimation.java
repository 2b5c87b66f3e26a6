package jglide.tools.image;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** An APNG, which keeps every pixel. Its frames wait in a temporary file, since their number comes first. */
final class PngAnimation extends Animation {
    @SuppressWarnings("ArrayRecordComponent") // Frames are never compared.
    private record Frame(int width, int height, byte[] data) {}

    private static final int FRAME_CONTROL_BYTES = 26;

    private final FileChannel waiting;
    private final Encoders<Frame> encoders;
    private final int framesPerSecond;
    private int sequence;

    PngAnimation(Path path, int framesPerSecond) throws IOException {
        super(path);
        this.framesPerSecond = framesPerSecond;
        waiting = FileChannel.open(
                Files.createTempFile("jglide-", ".apng"),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
        encoders = new Encoders<>(path, this::write);
    }

    @Override
    void append(BufferedImage image) throws IOException {
        if (frames() == 0) {
            Png.writeHead(image, stream());
        }
        encoders.submit(() -> new Frame(image.getWidth(), image.getHeight(), Png.compress(image)));
    }

    @Override
    void finish() throws IOException {
        encoders.awaitAll();
        // The number of frames, and 0 for endless repeats.
        Png.writeChunk(stream(), "acTL", word(frames()), word(0));
        Channels.newInputStream(waiting.position(0)).transferTo(stream());
        Png.writeChunk(stream(), "IEND");
    }

    @Override
    public void close() throws IOException {
        try (waiting;
                encoders) {
            super.close();
        }
    }

    private void write(Frame frame) throws IOException {
        OutputStream out = Channels.newOutputStream(waiting);
        boolean first = sequence == 0;
        ByteBuffer control = ByteBuffer.allocate(FRAME_CONTROL_BYTES)
                .putInt(sequence++)
                .putInt(frame.width)
                .putInt(frame.height);
        // No offset; then the delay as a fraction of a second.
        control.putLong(0).putShort((short) 1).putShort((short) framesPerSecond);
        Png.writeChunk(out, "fcTL", control.array());
        if (first) {
            Png.writeChunk(out, "IDAT", frame.data);
        } else {
            Png.writeChunk(out, "fdAT", word(sequence++), frame.data);
        }
    }

    private static byte[] word(int value) {
        return ByteBuffer.allocate(Integer.BYTES).putInt(value).array();
    }
}
