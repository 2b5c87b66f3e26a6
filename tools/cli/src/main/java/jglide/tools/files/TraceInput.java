package jglide.tools.files;

import java.io.Closeable;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;
import jglide.tools.console.Progress;
import jglide.tools.debugger.Source;
import jglide.traces.TraceException;
import jglide.traces.TracePosition;
import jglide.traces.TraceReader;
import jglide.traces.format.TraceFiles;
import jglide.traces.format.TraceSource;
import org.jspecify.annotations.Nullable;

/** A trace that the user named: a file, or {@code -} for standard input. */
public final class TraceInput implements TraceSource, Closeable {
    public static final String DESCRIPTION = "A trace in any format, or - for standard input.";

    private static final int MAX_WARNINGS = 20;

    private final Path path;
    private final InputStream stdin;
    private final PrintWriter err;
    private final Set<String> warnings = new HashSet<>();
    private @Nullable Path copy;
    private @Nullable Progress progress;
    private @Nullable TraceReader sourceReader;
    private boolean warnedOfCut;

    public TraceInput(Path path, InputStream stdin, PrintWriter err) {
        this.path = path;
        this.stdin = stdin;
        this.err = err;
    }

    @Override
    public String name() {
        return StandardStreams.isDash(path) ? "standard input" : path.toString();
    }

    /** Returns the name that the user gave. */
    public Path path() {
        return path;
    }

    /** Returns the file's name without its extensions. */
    public String stem() {
        return StandardStreams.isDash(path)
                ? "frame"
                : String.valueOf(path.getFileName())
                        .replaceFirst("(?i)(\\.(jsonl|gtrace|vood|trace|vglc|bin))?(\\.gz)?$", "");
    }

    /** Makes sure that it can be read more than once, as a pipe cannot. */
    public TraceInput rereadable() throws IOException {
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

    @Override
    public TraceReader read() throws IOException {
        if (TraceFiles.isFolder(path)) {
            return TraceFiles.open(path);
        }
        InputStream in = bytes();
        progress = Progress.of(in, isPipe() ? 0 : Files.size(path), err);
        return TraceFiles.open(progress, name());
    }

    /** Opens it as late as its index and a test allow. */
    public TraceReader read(Predicate<TracePosition> earlyEnough) throws IOException {
        return !isPipe() && Files.isRegularFile(path) ? TraceFiles.open(path, earlyEnough) : read();
    }

    /** Returns it as the debugger takes it. */
    public Source source() {
        return new Source(name(), () -> sourceReader = read());
    }

    public void showProgress(long frame) {
        if (progress != null) {
            progress.show(frame);
        }
    }

    public void hideProgress() {
        if (progress != null) {
            progress.hide();
        }
    }

    /** Tells the user if the last reading of its {@link #source} has met the end of an unfinished trace. */
    public void warnIfCutOff() {
        if (sourceReader != null) {
            warnIfCutOff(sourceReader);
        }
    }

    /** Tells the user if a reader has met the end of an unfinished trace. */
    public void warnIfCutOff(TraceReader reader) {
        hideProgress();
        String where = reader.cutOff();
        if (where != null && !warnedOfCut) {
            warnedOfCut = true;
            err.println(name() + ": warning: " + where);
        }
    }

    public void warn(String message) {
        warn(name(), message);
    }

    /** Prints a warning about a place in the trace: once, however often the trace is played, and up to a limit. */
    public void warn(String place, String message) {
        String line = place + ": warning: " + message;
        if (warnings.size() < MAX_WARNINGS && warnings.add(line)) {
            hideProgress();
            err.println(line + (warnings.size() == MAX_WARNINGS ? " (no more are shown)" : ""));
        }
    }

    @Override
    public void close() throws IOException {
        hideProgress();
        if (copy != null) {
            Files.delete(copy);
        }
    }

    private boolean isPipe() {
        return StandardStreams.isDash(path) || Files.exists(path) && !Files.isRegularFile(path);
    }

    private InputStream bytes() throws IOException {
        if (copy != null) {
            return Files.newInputStream(copy);
        }
        if (StandardStreams.isDash(path)) {
            return stdin;
        }
        if (Files.isDirectory(path)) {
            throw new TraceException(name(), "this is a folder; name a trace in it");
        }
        // A channel's stream asks for its position, which a pipe does not have.
        return isPipe() ? new FileInputStream(path.toFile()) : Files.newInputStream(path);
    }
}
