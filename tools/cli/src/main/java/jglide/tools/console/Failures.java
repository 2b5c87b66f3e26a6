package jglide.tools.console;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.PrintWriter;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import org.slf4j.LoggerFactory;

/** Tells the user, in one line, why a command could not do its job. */
public final class Failures {
    private Failures() {}

    /** Prints the cause, and returns the exit status. */
    public static int report(Throwable failure, PrintWriter err) {
        if (failure instanceof IOException
                && String.valueOf(failure.getMessage()).endsWith(": Broken pipe")) {
            // Whoever read the output has had enough, as head does.
            return Exit.OK;
        }
        if (failure instanceof InterruptedIOException) {
            // Ctrl-C is no news to whoever pressed it, and the JVM ends with the signal's status.
            return Exit.UNUSABLE;
        }
        err.println("jglide: " + describe(failure));
        LoggerFactory.getLogger(Failures.class).debug("it arose here", failure);
        return Exit.UNUSABLE;
    }

    private static String describe(Throwable failure) {
        return switch (failure) {
            case NoSuchFileException e -> e.getFile() + ": no such file or folder";
            case AccessDeniedException e -> e.getFile() + ": permission denied";
            case FileAlreadyExistsException e -> e.getFile() + ": a file is in the way of this folder";
            case IOException _, IllegalArgumentException _ -> String.valueOf(failure.getMessage());
            case OutOfMemoryError _ -> "out of memory; give Java more, as with JGLIDE_OPTS=-Xmx4g";
            default -> "internal error: " + failure + " (-v shows where)";
        };
    }
}
