package jglide.traces.format;

import java.io.IOException;

/** A fault in the entry being read, to which the reader adds the file and the place. */
public final class Malformed extends IOException {
    private static final long serialVersionUID = 1;
    private static final int QUOTED_LENGTH = 60;

    /** Reports a cause. */
    public Malformed(String cause) {
        super(cause);
    }

    /** Quotes text from a trace, short and without characters that a terminal would obey. */
    public static String quote(String text) {
        return "'" + printable(text.length() > QUOTED_LENGTH ? text.substring(0, QUOTED_LENGTH) + "..." : text) + "'";
    }

    /** Replaces the characters that a terminal would obey. */
    public static String printable(String text) {
        return text.replaceAll("\\p{C}", "?");
    }
}
