package jglide.traces.codec;

import java.io.EOFException;
import java.io.IOException;
import java.util.function.Supplier;
import java.util.zip.ZipException;

/** A fault in the entry being read, to which the reader adds the file and the place. */
public final class Malformed extends IOException {
    private static final long serialVersionUID = 1;
    private static final int QUOTED_LENGTH = 60;

    /** Reports a cause. */
    public Malformed(String cause) {
        super(cause);
    }

    /** Reports a version of a format that is newer than those that can be read. */
    public static Malformed version(long found, int readable) {
        return new Malformed("the trace is of version " + found + ", but this jglide reads only "
                + (readable == 1 ? "version 1" : "versions 1 to " + readable) + "; use a newer one");
    }

    /** Reports a key that stands twice. */
    public static Malformed repeated(String key) {
        return new Malformed(quote(key) + " is given twice");
    }

    /** Calls a constructor with values from a trace, and reports its refusal as a fault of the trace. */
    public static <T> T unlessRefused(Supplier<T> constructor) throws Malformed {
        try {
            return constructor.get();
        } catch (IllegalArgumentException e) {
            throw new Malformed(String.valueOf(e.getMessage()));
        }
    }

    /** Returns the warning about a trace or a capture that stops early. */
    public static String cutOff(String what, String where, long frames) {
        return "the " + what + " is cut off " + where + ", after " + frames
                + (frames == 1 ? " whole frame" : " whole frames");
    }

    /** Returns the message for a fault in a trace, or for a failure of the stream under its reader. */
    public static String describe(IOException failure) {
        return switch (failure) {
            case Malformed _ -> String.valueOf(failure.getMessage());
            case EOFException _ -> "the file is cut off";
            case ZipException _ -> "the gzip data is damaged: " + failure.getMessage();
            default -> "cannot read: " + failure.getMessage();
        };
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
