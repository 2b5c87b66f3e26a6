package jglide.tools.cli;

import java.io.Closeable;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Predicate;
import jglide.tools.debugger.Source;
import jglide.traces.CallReader;
import jglide.traces.TraceException;
import jglide.traces.TracePosition;
import jglide.traces.TraceReader;
import jglide.traces.format.TraceFiles;
import jglide.traces.format.TraceSource;
import org.jspecify.annotations.Nullable;

/** A trace that the user named: a file, or {@code -} for standard input. */
final class TraceInput implements TraceSource, Closeable {
    static final String DESCRIPTION = "A trace in any format, or - for standard input.";

    private final Path path;
    private final InputStream stdin;
    private final PrintWriter err;
    private @Nullable Path copy;
    private @Nullable Progress progress;

    TraceInput(Path path, InputStream stdin, PrintWriter err) {
        this.path = path;
        this.stdin = stdin;
        this.err = err;
    }

    static boolean isStandard(Path path) {
        return path.toString().equals("-");
    }

    @Override
    public String name() {
        return isStandard(path) ? "standard input" : path.toString();
    }

    /** Returns the file's name without its extensions. */
    String stem() {
        return isStandard(path)
                ? "frame"
                : String.valueOf(path.getFileName())
                        .replaceFirst("(?i)(\\.(jsonl|gtrace|vood|trace|vglc|bin))?(\\.gz)?$", "");
    }

    /** Makes sure that it can be read more than once, as a pipe cannot. */
    TraceInput rereadable() throws IOException {
        if (copy == null && isPipe() && !TraceFiles.isFolder(path)) {
            try (InputStream in = bytes()) {
                copy = Files.createTempFile("jglide-", ".trace");
                copy.toFile().deleteOnExit();
                try (OutputStream out = Files.newOutputStream(copy)) {
                    in.transferTo(out);
                }
            }
        }
        return this;
    }

    /** Opens it, whether it has calls or writes. */
    TraceReader read() throws IOException {
        if (TraceFiles.isFolder(path)) {
            return TraceFiles.open(path);
        }
        InputStream in = bytes();
        progress = Progress.of(in, isPipe() ? 0 : Files.size(path), err);
        return TraceFiles.open(progress, name());
    }

    @Override
    public CallReader open() throws IOException {
        return read().calls(name());
    }

    /** Opens it as late as its index and a test allow. */
    CallReader open(Predicate<TracePosition> earlyEnough) throws IOException {
        return !isPipe() && Files.isRegularFile(path)
                ? TraceFiles.open(path, earlyEnough).calls(name())
                : open();
    }

    /** Returns it as the debugger takes it. */
    Source source() {
        return new Source(name(), this::read);
    }

    void showProgress(long frame) {
        if (progress != null) {
            progress.show(frame);
        }
    }

    void hideProgress() {
        if (progress != null) {
            progress.hide();
        }
    }

    /** Tells the user if a reader has met the end of an unfinished trace. */
    void warnIfCutOff(TraceReader reader) {
        hideProgress();
        String where = reader.cutOff();
        if (where != null) {
            warn(where);
        }
    }

    void warn(String message) {
        err.println(name() + ": warning: " + message);
    }

    @Override
    public void close() throws IOException {
        hideProgress();
        if (copy != null) {
            Files.delete(copy);
        }
    }

    private boolean isPipe() {
        return isStandard(path) || Files.exists(path) && !Files.isRegularFile(path);
    }

    private InputStream bytes() throws IOException {
        if (copy != null) {
            return Files.newInputStream(copy);
        }
        if (isStandard(path)) {
            return stdin;
        }
        if (Files.isDirectory(path)) {
            throw new TraceException(name(), "this is a folder; name a trace in it");
        }
        // A channel's stream asks for its position, which a pipe does not have.
        return isPipe() ? new FileInputStream(path.toFile()) : Files.newInputStream(path);
    }
}
