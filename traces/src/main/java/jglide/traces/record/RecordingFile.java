package jglide.traces.record;

import java.io.Closeable;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;
import jglide.api.Device;
import jglide.api.DeviceOptions;
import jglide.traces.Selection;
import jglide.traces.edit.Trimmer;
import jglide.traces.format.OutputFile;
import jglide.traces.format.OutputFormat;
import jglide.traces.format.TraceSource;
import jglide.traces.play.BackendChoice;
import org.slf4j.LoggerFactory;

/** A file that is of use while it grows, and that replaces an earlier file only once it is closed. */
final class RecordingFile extends FilterOutputStream {
    private final Closeable completion;
    private boolean closed, failed;

    private RecordingFile(Path growing, Closeable completion) throws IOException {
        super(Files.newOutputStream(growing));
        this.completion = completion;
    }

    static OutputStream open(Path file) throws IOException {
        Path target = OutputFile.prepare(file);
        if (!Files.isRegularFile(target) || Files.size(target) == 0) {
            return new RecordingFile(target, () -> {});
        }
        Path growing = beside(target, "");
        return new RecordingFile(growing, () -> Files.move(growing, target, StandardCopyOption.ATOMIC_MOVE));
    }

    /** Takes a whole binary trace, and on closing trims it to some frames. */
    static OutputStream openToTrim(Path file, DeviceOptions options, Selection frames) throws IOException {
        Path growing = beside(OutputFile.prepare(file), formatOf(file) == OutputFormat.GTRACE ? "" : ".gtrace");
        return new RecordingFile(growing, () -> {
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

    static OutputFormat formatOf(Path file) {
        return Objects.requireNonNullElse(OutputFormat.of(file), OutputFormat.GTRACE);
    }

    private static Path beside(Path file, String suffix) {
        return file.resolveSibling("partial-" + ProcessHandle.current().pid() + "-" + file.getFileName() + suffix);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        try {
            out.write(bytes, offset, length);
        } catch (IOException e) {
            failed = true;
            throw e;
        }
    }

    @Override
    public void close() throws IOException {
        if (!closed) {
            closed = true;
            out.close();
            if (!failed) {
                completion.close();
            }
        }
    }
}
