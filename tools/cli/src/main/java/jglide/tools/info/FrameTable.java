package jglide.tools.info;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import jglide.api.Profile;
import jglide.tools.debugger.FrameFigures;
import jglide.tools.debugger.SinglePass;
import jglide.tools.debugger.Source;

/** Prints each frame's figures as it is drawn: as a table, or as a JSON array with one frame on each line. */
public final class FrameTable {
    private final OutputStream out;
    private final boolean json;
    private boolean started;

    /** Creates a table on a stream. */
    public FrameTable(OutputStream out, boolean json) {
        this.out = out;
        this.json = json;
    }

    /** Plays a trace, and prints its frames. */
    public void print(Source trace, Profile profile) throws IOException {
        try {
            SinglePass.figures(trace, profile, this::add);
        } catch (UncheckedIOException e) {
            throw Objects.requireNonNull(e.getCause());
        }
        start();
        write(json ? "\n]\n" : "");
    }

    private void add(FrameFigures frame) {
        try {
            write(json && started ? "," : "");
            start();
            write(
                    json
                            ? "\n" + JSON.std.asString(frame)
                            : row(
                                    frame.frame(),
                                    frame.calls(),
                                    frame.triangles(),
                                    frame.stateChanges(),
                                    frame.textureBytes(),
                                    frame.pixels()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The heading waits for the first frame, so that a file that is no trace prints nothing. */
    private void start() throws IOException {
        if (!started) {
            write(json ? "[" : row("frame", "calls", "triangles", "state changes", "texture bytes", "pixels"));
            started = true;
        }
    }

    private static String row(Object... cells) {
        return "%6s %9s %10s %14s %14s %10s%n".formatted(cells);
    }

    private void write(String text) throws IOException {
        out.write(text.getBytes(StandardCharsets.UTF_8));
    }
}
