package jglide.traces.record;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;
import jglide.api.Board;
import jglide.traces.CallWriter;
import jglide.traces.TraceBuffer;
import jglide.traces.format.OutputFile;
import jglide.traces.format.OutputFormat;

/** A trace that is of use while it grows, and that replaces an earlier file only once it is closed. */
final class RecordingFile implements CallWriter {
    private final Path growing, target;
    private final CallWriter writer;
    private boolean closed;

    private RecordingFile(Path growing, Path target, CallWriter writer) {
        this.growing = growing;
        this.target = target;
        this.writer = writer;
    }

    static CallWriter open(Path file, Board board) throws IOException {
        Path target = OutputFile.prepare(file);
        Path growing = Files.isRegularFile(target) && Files.size(target) > 0 ? beside(target) : target;
        CallWriter writer = formatOf(file).liveWriter(Files.newOutputStream(growing), board);
        writer.flush();
        return new RecordingFile(growing, target, writer);
    }

    static OutputFormat formatOf(Path file) {
        return Objects.requireNonNullElse(OutputFormat.of(file), OutputFormat.GTRACE);
    }

    static Path beside(Path file) {
        return file.resolveSibling("partial-" + ProcessHandle.current().pid() + "-" + file.getFileName());
    }

    @Override
    public void write(TraceBuffer entries, int entry) throws IOException {
        writer.write(entries, entry);
    }

    @Override
    public void flush() throws IOException {
        if (!closed) {
            writer.flush();
        }
    }

    @Override
    public void close() throws IOException {
        if (!closed) {
            closed = true;
            writer.close();
            if (!growing.equals(target)) {
                Files.move(growing, target, StandardCopyOption.ATOMIC_MOVE);
            }
        }
    }
}
