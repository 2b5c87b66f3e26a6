package jglide.tools.cli;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.time.Duration;

/** A stream that can show, on one line of a terminal, how much of it has been read. A quick job shows nothing. */
final class Progress extends FilterInputStream {
    /** The system property by which the launcher says that standard error is a terminal. */
    static final String ON_TERMINAL = "jglide.terminal";

    /** A stand-in for standard error whose text is shown later, and so gets no bar. */
    static final class Hidden extends PrintWriter {
        Hidden(Writer out) {
            super(out);
        }
    }

    private static final int WIDTH = 30;
    private static final String ERASE_LINE = "\r\u001B[K";

    private final PrintWriter terminal;
    private final long size, intervalNanos;
    private long consumed, lastDrawn = System.nanoTime();
    private boolean visible;

    /** Follows a stream of this size, or of 0 if that is unknown. */
    Progress(InputStream in, long size, PrintWriter terminal, Duration interval) {
        super(in);
        this.size = size;
        this.terminal = terminal;
        this.intervalNanos = interval.toNanos();
    }

    static Progress of(InputStream in, long size, PrintWriter err) {
        return new Progress(
                in,
                size,
                err,
                Boolean.getBoolean(ON_TERMINAL) && !(err instanceof Hidden)
                        ? Duration.ofMillis(200)
                        : Duration.ofNanos(Long.MAX_VALUE));
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        int count = super.read(bytes, offset, length);
        consumed += Math.max(0, count);
        return count;
    }

    void show(long frame) {
        long now = System.nanoTime();
        if (now - lastDrawn < intervalNanos) {
            return;
        }
        String bar = "";
        if (size > 0) {
            int percent = (int) Math.min(100, 100 * consumed / size), filled = percent * WIDTH / 100;
            bar = "[" + "#".repeat(filled) + ".".repeat(WIDTH - filled) + "] " + percent + "%  ";
        }
        terminal.append(ERASE_LINE + bar + "frame " + frame).flush();
        lastDrawn = now;
        visible = true;
    }

    /** Clears the line for other output. */
    void hide() {
        if (visible) {
            terminal.append(ERASE_LINE).flush();
            visible = false;
        }
    }
}
