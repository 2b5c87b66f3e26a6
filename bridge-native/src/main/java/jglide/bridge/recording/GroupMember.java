package jglide.bridge.recording;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** A JVM's part in a {@link RecordingGroup}. Without one, it tells the user itself. */
final class GroupMember implements Closeable {
    private static final long PROGRESS_NANOS = 100_000_000;

    private final Path folder;
    private final @Nullable FileChannel entry;
    private long requests, frames, bytes, shownAt = System.nanoTime() - PROGRESS_NANOS;

    private GroupMember(Path folder, @Nullable FileChannel entry) {
        this.folder = folder;
        this.entry = entry;
        requests = countRequests();
    }

    static GroupMember join(Map<String, String> environment) throws IOException {
        String name = environment.getOrDefault(RecordingGroup.VARIABLE, "");
        Path folder = Path.of(name);
        if (name.isEmpty() || !Files.isDirectory(folder)) {
            return new GroupMember(folder, null);
        }
        // The entry gets its name only once it is locked, or it could be taken for that of a JVM that has died.
        String id = Long.toString(ProcessHandle.current().pid());
        FileChannel entry = FileChannel.open(folder.resolve(id), CREATE, WRITE);
        entry.lock(RecordingGroup.LOCKED_BYTE, 1, false);
        entry.write(ByteBuffer.allocate(RecordingGroup.HEADER_BYTES));
        Files.move(folder.resolve(id), folder.resolve(id + RecordingGroup.ENTRY));
        return new GroupMember(folder, entry);
    }

    boolean isAlone() {
        return entry == null;
    }

    /** Returns whether this is the first claim in the group on the name that the user gave. */
    boolean claimName() throws IOException {
        try {
            Files.createFile(folder.resolve(RecordingGroup.NAME_CLAIMED));
            return true;
        } catch (FileAlreadyExistsException _) {
            return false;
        }
    }

    /** Returns whether {@code record} has passed on a request since the last look. */
    boolean takeRequest() {
        long before = requests;
        requests = countRequests();
        return requests != before;
    }

    private long countRequests() {
        return entry == null
                ? 0
                : folder.resolve(RecordingGroup.REQUESTS).toFile().length();
    }

    void showProgress(long frameCount, LongSupplier byteCount) throws IOException {
        frames = frameCount;
        if (entry != null && System.nanoTime() - shownAt >= PROGRESS_NANOS) {
            shownAt = System.nanoTime();
            bytes = byteCount.getAsLong();
            writeHeader(entry, false);
        }
    }

    /** Tells of a complete trace. It is news if the user could not have expected that file. */
    void report(Path trace, long frameCount, boolean news) throws IOException {
        if (entry != null) {
            entry.write(StandardCharsets.UTF_8.encode(frameCount + " " + trace.toUri() + "\n"));
        } else if (news) {
            sayIfAlone("recorded " + trace);
        }
    }

    void sayIfAlone(String text) {
        if (entry == null) {
            System.err.println("jglide: " + text);
        }
    }

    /** Says that nothing has failed. */
    void complete() throws IOException {
        if (entry != null) {
            writeHeader(entry, true);
        }
    }

    private void writeHeader(FileChannel file, boolean complete) throws IOException {
        ByteBuffer header = ByteBuffer.allocate(RecordingGroup.HEADER_BYTES);
        file.write(
                header.putLong(frames).putLong(bytes).putLong(complete ? 1 : 0).flip(), 0);
    }

    @Override
    public void close() throws IOException {
        if (entry != null) {
            entry.close();
        }
    }
}
