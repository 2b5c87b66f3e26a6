package jglide.tools.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import jglide.traces.format.OutputFile;
import org.jspecify.annotations.Nullable;

/** Keeps a command from writing over its own files. Null stands for an option that was not given. */
public final class Overwrites {
    private Overwrites() {}

    /** Refuses an output that is the input under any name, even if the shell has opened one of them as {@code -}. */
    public static void refuse(@Nullable Path input, @Nullable Path output) throws IOException {
        if (input == null || output == null) {
            return;
        }
        Path from = orStream(input, StandardStreams.INPUT), to = orStream(output, StandardStreams.OUTPUT);
        // A terminal or a socket may well be both.
        if (Files.isRegularFile(from) && isSame(from, to)) {
            throw new IOException((StandardStreams.isDash(output) ? "standard output" : output)
                    + ": this is the input; name another file to write");
        }
    }

    /** Returns whether two outputs would end in one file, which need not exist yet. */
    public static boolean collide(@Nullable Path one, @Nullable Path other) throws IOException {
        return one != null
                && other != null
                && isSame(orStream(one, StandardStreams.OUTPUT), orStream(other, StandardStreams.OUTPUT));
    }

    private static Path orStream(Path path, Path stream) {
        return StandardStreams.isDash(path) ? stream : path;
    }

    private static boolean isSame(Path one, Path other) throws IOException {
        return Files.exists(one) && Files.exists(other)
                ? Files.isSameFile(one, other)
                : OutputFile.resolve(one).equals(OutputFile.resolve(other));
    }
}
