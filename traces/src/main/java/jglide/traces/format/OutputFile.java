package jglide.traces.format;

import java.io.Closeable;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import java.util.HexFormat;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;

/** A file that takes its name only when it is complete. Closed without {@link #commit}, it leaves nothing behind. */
public final class OutputFile implements Closeable {
    /** Linux gives up after as many. */
    private static final int MAX_LINKS = 40;

    /** Where names such as {@code /dev/stdout} lead. */
    private static final Pattern DESCRIPTOR = Pattern.compile("/(dev|proc/[\\w/]+)/fd/\\d+");

    private final Path name, target, partial;
    private final OutputStream stream;
    private final Thread cleaner = new Thread(this::abandon);
    private boolean abandoned;

    private OutputFile(Path name, Path target, Path partial, boolean evenAtExit) throws IOException {
        this.name = name;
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

    private OutputFile(Path name, Path device) throws IOException {
        this.name = name;
        target = device;
        partial = device;
        stream = new Named(Files.newOutputStream(device, StandardOpenOption.APPEND));
    }

    /**
     * Starts a file, and the folders above it. A link is followed, even if it dangles. A device, a pipe or an open descriptor such as
     * {@code /dev/stdout} is appended to.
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
        if (isDescriptor(target) || Files.exists(target) && !Files.isRegularFile(target)) {
            return new OutputFile(file, target);
        }
        try {
            String name = ".jglide-"
                    + HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
            return new OutputFile(file, target, target.resolveSibling(name), evenAtExit);
        } catch (AccessDeniedException e) {
            throw new AccessDeniedException(file.toString());
        }
    }

    /** Makes the folders above a file that is to be written, and returns where it really is. */
    public static Path prepare(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IOException(file + ": this is a folder; name a file");
        }
        Path target = resolve(file);
        if (Files.isRegularFile(target) && !Files.isWritable(target)) {
            throw new AccessDeniedException(file.toString());
        }
        if (isDescriptor(target) && !isOpenForWriting(target)) {
            throw new IOException(file + ": this descriptor is not open for writing");
        }
        Files.createDirectories(target.resolveSibling(""));
        return target;
    }

    /** Makes a folder and those above it, where any links on the way lead. */
    public static void createFolder(Path folder) throws IOException {
        Files.createDirectories(resolve(folder));
    }

    /** Returns the absolute path, without links, of a file that need not exist. A descriptor is not followed. */
    public static Path resolve(Path file) throws IOException {
        // Java resolves a relative name against its own decoding of the working folder's name.
        if (!file.isAbsolute() && System.getProperty("user.dir").contains("\uFFFD")) {
            throw new IOException(
                    file + ": the working folder's name is not valid " + System.getProperty("native.encoding")
                            + "; rename it, or choose the locale that it was written in");
        }
        return resolve(file.toAbsolutePath(), file, 0);
    }

    /** Returns whether a path that {@link #resolve} gave names one of a process's open files. */
    public static boolean isDescriptor(Path resolved) {
        return DESCRIPTOR.matcher(resolved.toString()).matches();
    }

    private static Path resolve(Path path, Path name, int links) throws IOException {
        if (links > MAX_LINKS) {
            throw new IOException(name + ": its links form a loop");
        }
        Path parent = path.getParent();
        if (parent == null) {
            return path;
        }
        Path real = resolve(parent, name, links).resolve(path.getFileName()).normalize();
        return Files.isSymbolicLink(real) && !isDescriptor(real)
                ? resolve(real.resolveSibling(Files.readSymbolicLink(real)), name, links + 1)
                : real;
    }

    /** A descriptor that the user did not open may be one of the JVM's own files, which it only reads. */
    private static boolean isOpenForWriting(Path descriptor) throws IOException {
        return Files.exists(descriptor)
                && Files.getPosixFilePermissions(descriptor, LinkOption.NOFOLLOW_LINKS)
                        .contains(PosixFilePermission.OWNER_WRITE);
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
        return new InterruptedIOException(name + ": not written, since the JVM is ending");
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
                throw new IOException(name + ": cannot write: " + e.getMessage(), e);
            }
        }
    }
}
