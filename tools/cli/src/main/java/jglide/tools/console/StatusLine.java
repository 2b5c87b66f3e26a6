package jglide.tools.console;

import java.io.PrintWriter;

/** A line of a terminal that is rewritten in place. On any other stream it shows nothing. */
public final class StatusLine {
    static final String ERASE_LINE = "\r\u001B[K";

    private final PrintWriter out;
    private boolean visible;

    public StatusLine(PrintWriter out) {
        this.out = out;
    }

    public void show(String text) {
        if (out instanceof LineWriter lines && lines.showsProgress()) {
            out.append(ERASE_LINE + LineWriter.escape(text)).flush();
            visible = true;
        }
    }

    /** Clears the line for other output. */
    public void hide() {
        if (visible) {
            out.append(ERASE_LINE).flush();
            visible = false;
        }
    }
}
