package jglide.traces.format;

import java.io.Closeable;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.HexFormat;
import java.util.concurrent.ThreadLocalRandom;

/** A file that takes its name only when it is complete. Closed without {@link #commit}, it leaves nothing behind. */
public final class OutputFile implements Closeable {
    private final Path target, partial;
    private final OutputStream stream;
    private final Thread cleaner = new Thread(this::abandon);
    private boolean abandoned;

    private OutputFile(Path target, Path partial, boolean evenAtExit) throws IOException {
        this.target = target;
        this.partial = partial;
        // The hook comes first, and waits for the file: at no moment could the JVM end and leave it.
        synchronized (this) {
            try {
                Runtime.getRuntime().addShutdownHook(cleaner);
            } catch (IllegalStateException _) {
                if (!evenAtExit) {
                    throw interrupted();
                }
            }
            try {
                stream = new Named(Files.newOutputStream(partial, StandardOpenOption.CREATE_NEW));
            } catch (IOException e) {
                dismissCleaner();
                throw e;
            }
        }
    }

    private OutputFile(Path device) throws IOException {
        target = device;
        partial = device;
        stream = new Named(Files.newOutputStream(device));
    }

    /**
     * Starts a file, and the folders above it. A link is followed; a device or a pipe is written as it is.
     *
     * @throws InterruptedIOException if the JVM is ending, as after Ctrl-C
     */
    public static OutputFile create(Path file) throws IOException {
        return create(file, false);
    }

    /** Starts a file as {@link #create} does, but also from a shutdown hook, for which the JVM waits. */
    public static OutputFile createEvenAtExit(Path file) throws IOException {
        return create(file, true);
    }

    private static OutputFile create(Path file, boolean evenAtExit) throws IOException {
        Path target = prepare(file);
        if (Files.exists(target) && !Files.isRegularFile(target)) {
            return new OutputFile(target);
        }
        try {
            String name = ".jglide-"
                    + HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
            return new OutputFile(target, target.resolveSibling(name), evenAtExit);
        } catch (AccessDeniedException e) {
            throw new AccessDeniedException(file.toString());
        }
    }

    /** Makes the folders above a file that is to be written, and returns where it really is. */
    public static Path prepare(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IOException(file + ": this is a folder; name a file");
        }
        if (Files.isRegularFile(file)) {
            if (!Files.isWritable(file)) {
                throw new AccessDeniedException(file.toString());
            }
            return file.toRealPath();
        }
        Path folder = file.getParent();
        if (folder != null && !Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        return file;
    }

    /** Returns the stream to write to. Closing it commits nothing. */
    public OutputStream stream() {
        return stream;
    }

    /** Closes the stream and puts the file in its place, with the permissions of any that it replaces. */
    public synchronized void commit() throws IOException {
        if (abandoned) {
            throw interrupted();
        }
        stream.close();
        if (!partial.equals(target)) {
            if (Files.exists(target)
                    && target.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                Files.setPosixFilePermissions(partial, Files.getPosixFilePermissions(target));
            }
            Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
        }
    }

    @Override
    public void close() throws IOException {
        try (stream) {
            discard();
            dismissCleaner();
        }
    }

    private void dismissCleaner() {
        try {
            Runtime.getRuntime().removeShutdownHook(cleaner);
        } catch (IllegalStateException e) {
            // The JVM is ending; the hook has nothing left to do.
        }
    }

    private synchronized void abandon() {
        abandoned = true;
        discard();
    }

    private InterruptedIOException interrupted() {
        return new InterruptedIOException(target + ": not written, since the JVM is ending");
    }

    private void discard() {
        if (!partial.equals(target)) {
            partial.toFile().delete();
        }
    }

    /** The system's message for a full disk does not say which file it means. */
    private final class Named extends FilterOutputStream {
        Named(OutputStream out) {
            super(out);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            try {
                out.write(bytes, offset, length);
            } catch (IOException e) {
                throw new IOException(target + ": cannot write: " + e.getMessage(), e);
            }
        }
    }
}
