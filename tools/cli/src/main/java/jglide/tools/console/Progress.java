package jglide.tools.console;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.time.Duration;

/** A stream that can show, on one line of a terminal, how much of it has been read. A quick job shows nothing. */
public final class Progress extends FilterInputStream {
    private static final int WIDTH = 30;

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

    public static Progress of(InputStream in, long size, PrintWriter err) {
        return new Progress(
                in,
                size,
                err,
                err instanceof LineWriter lines && lines.showsProgress()
                        ? Duration.ofMillis(200)
                        : Duration.ofNanos(Long.MAX_VALUE));
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        int count = super.read(bytes, offset, length);
        consumed += Math.max(0, count);
        return count;
    }

    public void show(long frame) {
        long now = System.nanoTime();
        if (now - lastDrawn < intervalNanos) {
            return;
        }
        String bar = "";
        if (size > 0) {
            int percent = (int) Math.min(100, 100 * consumed / size), filled = percent * WIDTH / 100;
            bar = "[" + "#".repeat(filled) + ".".repeat(WIDTH - filled) + "] " + percent + "%  ";
        }
        terminal.append(StatusLine.ERASE_LINE + bar + "frame " + frame).flush();
        lastDrawn = now;
        visible = true;
    }

    /** Clears the line for other output. */
    public void hide() {
        if (visible) {
            terminal.append(StatusLine.ERASE_LINE).flush();
            visible = false;
        }
    }
}
