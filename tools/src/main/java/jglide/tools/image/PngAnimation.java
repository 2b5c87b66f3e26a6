package jglide.tools.image;

import static jglide.tools.image.Png.writeChunk;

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
    private static final int FRAME_CONTROL_BYTES = 26;

    private final FileChannel waiting;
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
        if (frames() == 0) {
            Png.writeHead(stream(), image);
            writeChunk(out, "IDAT", Png.compress(image));
        } else {
            writeChunk(out, "fdAT", ByteBuffer.allocate(Integer.BYTES).putInt(sequence++), Png.compress(image));
        }
    }

    @Override
    void finish() throws IOException {

        // The number of frames, and 0 for endless repeats.
        writeChunk(stream(), "acTL", ByteBuffer.allocate(2 * Integer.BYTES).putInt(frames()));
        Channels.newInputStream(waiting.position(0)).transferTo(stream());
        writeChunk(stream(), "IEND");
    }

    @Override
    public void close() throws IOException {
        try (waiting) {
            super.close();
        }
    }
}
