package jglide.tools.image;

import java.awt.image.BufferedImage;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import jglide.traces.format.OutputFile;

/** Writes frames of one size as an animation that repeats. */
public abstract sealed class Animation implements Closeable permits GifAnimation, PngAnimation {
    private final Path path;
    private final OutputFile file;
    private int width, height, frames;

    Animation(Path path) throws IOException {
        this.path = path;
        file = OutputFile.create(path);
    }

    /** Returns whether a name is that of an animation. */
    public static boolean names(Path path) {
        return path.toString().matches("(?is).*\\.(gif|apng|png)") && !Files.isDirectory(path);
    }

    /** Starts a GIF if the name ends in {@code .gif}, and else an APNG. */
    public static Animation create(Path path, int framesPerSecond) throws IOException {
        return path.toString().toLowerCase(Locale.ROOT).endsWith(".gif")
                ? new GifAnimation(path, framesPerSecond)
                : new PngAnimation(path, framesPerSecond);
    }

    /** Appends a frame. */
    public final void add(BufferedImage image) throws IOException {
        if (frames > 0 && (image.getWidth() != width || image.getHeight() != height)) {
            throw new IOException(
                    path + ": the picture changes size after " + frames + " frames; choose frames of one size");
        }
        width = image.getWidth();
        height = image.getHeight();
        append(image);
        frames++;
    }

    /** Returns how many frames it has. */
    public final int frames() {
        return frames;
    }

    /** Completes the file. Without this, closing leaves none. */
    public final void commit() throws IOException {
        if (frames == 0) {
            throw new IOException(path + ": there is no frame to write");
        }
        finish();
        file.commit();
    }

    @Override
    public void close() throws IOException {
        file.close();
    }

    final OutputStream stream() {
        return file.stream();
    }

    abstract void append(BufferedImage image) throws IOException;

    abstract void finish() throws IOException;
}
