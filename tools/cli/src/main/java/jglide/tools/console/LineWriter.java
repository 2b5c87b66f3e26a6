package jglide.tools.console;

import java.io.PrintWriter;
import java.io.Writer;
import java.util.HexFormat;
import java.util.regex.Pattern;

/** Prints lines with their control characters escaped, so that a file's name cannot command the terminal. */
public final class LineWriter extends PrintWriter {
    /** Control characters, and those that break a line or change its direction. */
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\x{2028}-\\x{202E}\\x{2066}-\\x{2069}]");

    private final boolean showsProgress;

    /** Creates a writer that flushes each line. A progress bar may be drawn on it if it leads to a terminal. */
    public LineWriter(Writer out, boolean showsProgress) {
        super(out, true);
        this.showsProgress = showsProgress;
    }

    /** Returns text with each control character escaped as in Java and JSON. */
    public static String escape(String text) {
        return CONTROL.matcher(text)
                .replaceAll(match ->
                        "\\\\u" + HexFormat.of().toHexDigits(match.group().charAt(0)));
    }

    @Override
    public void println(String line) {
        super.println(escape(line));
    }

    @Override
    public void println(Object line) {
        println(String.valueOf(line));
    }

    boolean showsProgress() {
        return showsProgress;
    }
}
