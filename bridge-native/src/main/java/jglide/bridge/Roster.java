package jglide.bridge;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.WritableByteChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The JVMs that record for one command. A script may start several programs, each of which needs a trace of its own;
 * and the JVM of a program that was killed is nobody's child, so only its lock on a file tells when it has finished.
 */
public final class Roster implements Closeable {
    private static final String VARIABLE = "JGLIDE_ROSTER";

    /** A JVM's place in a roster, which it holds until its trace is complete. */
    record Place(Path trace, WritableByteChannel entry) implements Closeable {
        void complete() throws IOException {
            entry.write(ByteBuffer.allocate(1));
        }

        @Override
        public void close() throws IOException {
            entry.close();
        }
    }

    private final Path folder;

    /** Starts an empty roster. */
    public Roster() throws IOException {
        folder = Files.createTempDirectory("jglide");
    }

    /** Returns the variables by which a program's JVM finds this roster. */
    public Map<String, String> toEnvironment() {
        return Map.of(VARIABLE, folder.toString());
    }

    /**
     * Waits for all the JVMs that have joined, and returns the traces that they have made of this name.
     *
     * @throws IOException if one has ended without completing its trace
     */
    public List<Path> await(Path trace) throws IOException {
        List<Path> traces = new ArrayList<>(), failed = new ArrayList<>();
        for (int number = 1; Files.exists(entry(folder, number)); number++) {
            try (FileChannel entry = FileChannel.open(entry(folder, number), WRITE)) {
                entry.lock();
                (entry.size() > 0 ? traces : failed).add(numbered(trace, number));
            }
        }
        if (!failed.isEmpty()) {
            throw new IOException(failed.getFirst() + ": the recording was not completed");
        }
        return traces;
    }

    /** Returns the name of a program's trace: {@code game.gtrace} for the first, then {@code game-2.gtrace}. */
    private static Path numbered(Path trace, int number) {
        String name = String.valueOf(trace.getFileName());
        return number == 1
                ? trace
                : trace.resolveSibling(name.replaceFirst("(\\.\\w+(\\.gz)?)?$", "-" + number + "$0"));
    }

    @Override
    public void close() throws IOException {
        for (int number = 1; Files.deleteIfExists(entry(folder, number)); ) {
            number++;
        }
        Files.deleteIfExists(folder);
    }

    static Place join(Map<String, String> environment, Path trace) throws IOException {
        String name = environment.getOrDefault(VARIABLE, "");
        if (name.isEmpty() || !Files.isDirectory(Path.of(name))) {
            return new Place(trace, Channels.newChannel(OutputStream.nullOutputStream()));
        }
        for (int number = 1; ; number++) {
            try {
                FileChannel entry = FileChannel.open(entry(Path.of(name), number), CREATE_NEW, WRITE);
                entry.lock();
                return new Place(numbered(trace, number), entry);
            } catch (FileAlreadyExistsException _) {
                // An earlier program has this number.
            }
        }
    }

    private static Path entry(Path folder, int number) {
        return folder.resolve(Integer.toString(number));
    }
}
