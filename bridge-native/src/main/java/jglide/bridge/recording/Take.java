package jglide.bridge.recording;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** A trace that is being written, or has been, from some frame of the program on. */
final class Take {
    private final Closeable recording;
    private final long firstFrame;
    private volatile Path file;
    private boolean stopped;

    Take(Path file, long firstFrame, Closeable recording) {
        this.file = file;
        this.firstFrame = firstFrame;
        this.recording = recording;
    }

    Path file() {
        return file;
    }

    long firstFrame() {
        return firstFrame;
    }

    /** Replaces whatever has that name. Writing goes on. */
    void moveTo(Path name) throws IOException {
        file = Files.move(file, name, StandardCopyOption.ATOMIC_MOVE);
    }

    void stop() throws IOException {
        if (!stopped) {
            stopped = true;
            recording.close();
        }
    }
}
