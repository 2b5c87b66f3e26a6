package jglide.traces.record;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;
import jglide.api.Board;
import jglide.api.Device;
import jglide.api.DeviceOptions;
import jglide.traces.CallWriter;
import jglide.traces.Selection;
import jglide.traces.TraceBuffer;
import jglide.traces.edit.Trimmer;
import jglide.traces.format.OutputFile;
import jglide.traces.format.OutputFormat;
import jglide.traces.format.TraceSource;
import jglide.traces.play.BackendChoice;
import org.slf4j.LoggerFactory;

/** A trace that is of use while it grows, and that replaces an earlier file only once it is closed. */
final class RecordingFile implements CallWriter {
    private final CallWriter writer;
    private final Closeable completion;
    private boolean closed;

    private RecordingFile(Path growing, OutputFormat format, Board board, Closeable completion) throws IOException {
        this.completion = completion;
        writer = format.liveWriter(Files.newOutputStream(growing), board);
        writer.flush();
    }

    static CallWriter open(Path file, Board board) throws IOException {
        Path target = OutputFile.prepare(file);
        if (!Files.isRegularFile(target) || Files.size(target) == 0) {
            return new RecordingFile(target, formatOf(file), board, () -> {});
        }
        Path growing = beside(target, "");
        return new RecordingFile(
                growing, formatOf(file), board, () -> Files.move(growing, target, StandardCopyOption.ATOMIC_MOVE));
    }

    static CallWriter open(Path file, DeviceOptions options, Selection frames) throws IOException {
        Path growing = beside(OutputFile.prepare(file), formatOf(file) == OutputFormat.GTRACE ? "" : ".gtrace");
        return new RecordingFile(growing, OutputFormat.GTRACE, options.board(), () -> {
            try (OutputFile out = OutputFile.createEvenAtExit(file)) {
                Trimmer trimmer =
                        new Trimmer(TraceSource.of(growing), new BackendChoice(Device.DEFAULT_BACKEND, options));
                trimmer.trim(frames, formatOf(file), out.stream())
                        .remarks()
                        .forEach(remark ->
                                LoggerFactory.getLogger(Recorder.class).warn("{}: {}", file, remark));
                out.commit();
            }
            Files.delete(growing);
        });
    }

    private static OutputFormat formatOf(Path file) {
        return Objects.requireNonNullElse(OutputFormat.of(file), OutputFormat.GTRACE);
    }

    private static Path beside(Path file, String suffix) {
        return file.resolveSibling("partial-" + ProcessHandle.current().pid() + "-" + file.getFileName() + suffix);
    }

    @Override
    public void write(TraceBuffer entries, int entry) throws IOException {
        if (closed) {
            throw new IOException("the recorder has been closed");
        }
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
            completion.close();
        }
    }
}
