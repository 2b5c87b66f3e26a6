package jglide.tools.cli;

import java.io.Closeable;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import jglide.api.Device;
import jglide.traces.CallReader;
import jglide.traces.Player;
import jglide.traces.RegisterReader;
import jglide.traces.TraceException;
import jglide.traces.TraceReader;
import jglide.traces.format.TraceFiles;

/** One run through a trace of any kind as it is read, with the backend's complaints for the user. */
final class Playback implements Closeable {
    private static final int MAX_WARNINGS = 20;

    private final TraceReader reader;
    private final String name;
    private final BackendOptions backend;
    private final PrintWriter err;
    private long frames, tested, failed, warnings;

    private Playback(TraceReader reader, String name, BackendOptions backend, PrintWriter err) {
        this.reader = reader;
        this.name = name;
        this.backend = backend;
        this.err = err;
    }

    static Playback open(Path trace, BackendOptions backend, PrintWriter err) throws IOException {
        return new Playback(TraceFiles.open(trace), trace.toString(), backend, err);
    }

    String name() {
        return name;
    }

    boolean isRegisterStream() {
        return reader instanceof RegisterReader;
    }

    long frames() {
        return frames;
    }

    void play(Player.Listener listener) throws IOException {
        try (Device device = backend.open(reader.board())) {
            Player player = new Player(device.glide(), device.display(), backend.profile);
            device.glide().grErrorSetCallback((message, _) -> warn(player.line(), message));
            player.play((CallReader) reader, listener);
            frames = player.frames();
            tested = player.tested();
            failed = player.failed();
        }
    }

    /** Prints something about a line of the trace. */
    void print(PrintWriter stream, long line, String text) {
        stream.println(name + ":" + line + ": " + text);
    }

    /** Says whether the expectations held, and returns the exit status. */
    int printVerdict(PrintWriter out) throws TraceException {
        if (tested == 0) {
            throw new TraceException(name, "nothing to check: no expect line applies under " + backend.profile);
        }
        String expectations = Subcommand.count(tested, "expectation");
        out.println(
                failed == 0
                        ? "ok    " + name + ": " + Subcommand.count(frames, "frame") + ", " + expectations
                        : "FAIL  " + name + ": " + failed + " of " + expectations + " failed");
        return failed == 0 ? Exit.OK : Exit.MISMATCH;
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }

    private void warn(long line, String message) {
        if (++warnings <= MAX_WARNINGS) {
            print(err, line, "warning: " + message + (warnings == MAX_WARNINGS ? " (no more are shown)" : ""));
        }
    }
}
