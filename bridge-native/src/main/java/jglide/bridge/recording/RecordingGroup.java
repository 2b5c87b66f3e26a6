package jglide.bridge.recording;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The JVMs that record for one {@code record} command, as that command sees them. A script may start several programs,
 * and their JVMs are nobody's children, so they meet in a temporary folder. Each keeps a file there locked while it
 * runs: a header of its frames, its bytes and whether it ended well, and then a line for each complete trace.
 */
public final class RecordingGroup implements Closeable {
    static final String VARIABLE = "JGLIDE_RECORDING_GROUP",
            ENTRY = ".jvm",
            NAME_CLAIMED = "named",
            REQUESTS = "requests";
    static final int HEADER_BYTES = 3 * Long.BYTES;

    /** Past the contents, since on some systems a lock keeps readers out. */
    static final long LOCKED_BYTE = Long.MAX_VALUE - 1;

    /** A complete trace. */
    public record Trace(Path file, long frames) {}

    /**
     * One JVM at one moment.
     *
     * @param frames how many its program has ended
     * @param bytes the size of what it is writing
     */
    public record Member(
            long processId, boolean running, boolean failed, long frames, long bytes, List<Trace> traces) {}

    private final Path folder;

    /** Starts an empty group. */
    public RecordingGroup() throws IOException {
        folder = Files.createTempDirectory("jglide");
    }

    /** Returns the variable by which a program's JVM finds this group. */
    public Map.Entry<String, String> variable() {
        return Map.entry(VARIABLE, folder.toString());
    }

    /** Asks each member for a capture. */
    public void request() throws IOException {
        Files.write(folder.resolve(REQUESTS), new byte[1], CREATE, APPEND);
    }

    /** Returns whether a member has taken the name that the user gave. */
    public boolean isNameClaimed() {
        return Files.exists(folder.resolve(NAME_CLAIMED));
    }

    /** Returns the JVMs that have joined. */
    public List<Member> members() throws IOException {
        List<Member> members = new ArrayList<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, "*" + ENTRY)) {
            for (Path entry : entries) {
                members.add(read(entry));
            }
        }
        return members;
    }

    private static Member read(Path entry) throws IOException {
        boolean running;
        try (FileChannel file = FileChannel.open(entry, WRITE)) {
            running = file.tryLock(LOCKED_BYTE, 1, false) == null;
        }
        ByteBuffer contents = ByteBuffer.wrap(Files.readAllBytes(entry));
        long frames = contents.getLong(), bytes = contents.getLong(), complete = contents.getLong();
        String lines = StandardCharsets.UTF_8.decode(contents).toString();
        List<Trace> traces = lines.substring(0, lines.lastIndexOf('\n') + 1)
                .lines()
                .map(line -> line.split(" ", 2))
                .map(words -> new Trace(Path.of(URI.create(words[1])), Long.parseLong(words[0])))
                .toList();
        long id = Long.parseLong(String.valueOf(entry.getFileName()).replace(ENTRY, ""));
        return new Member(id, running, !running && complete == 0, frames, bytes, traces);
    }

    @Override
    public void close() throws IOException {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            for (Path file : files) {
                Files.delete(file);
            }
        }
        Files.delete(folder);
    }
}
