package jglide.tools.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Keeps a command from writing over its own files. Null stands for an option that was not given. */
final class Overwrites {
    private Overwrites() {}

    /** Refuses an output that is the input under any name. */
    static void refuse(@Nullable Path input, @Nullable Path output) throws IOException {
        if (isSame(input, output)) {
            throw new IOException(output + ": this is the input; name another file to write");
        }
    }

    static boolean isSame(@Nullable Path one, @Nullable Path other) throws IOException {
        if (one == null || other == null || TraceInput.isStandard(one) || TraceInput.isStandard(other)) {
            return false;
        }
        return Files.exists(one) && Files.exists(other)
                ? Files.isSameFile(one, other)
                : one.toAbsolutePath().normalize().equals(other.toAbsolutePath().normalize());
    }
}
