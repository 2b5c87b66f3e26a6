package jglide.tools.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import jglide.traces.format.OutputFile;
import org.jspecify.annotations.Nullable;

/** The names of standard input and output. */
public final class StandardStreams {
    static final Path INPUT = Path.of("/dev/stdin"), OUTPUT = Path.of("/dev/stdout");

    private StandardStreams() {}

    /** Returns whether a name is {@code -}. */
    public static boolean isDash(Path path) {
        return path.toString().equals("-");
    }

    /** Returns whether an output goes where messages would: it is {@code -}, {@code /dev/stdout} or the like. */
    public static boolean isOutput(@Nullable Path path) throws IOException {
        if (path == null || isDash(path)) {
            return path != null;
        }
        return OutputFile.isDescriptor(OutputFile.resolve(path))
                && Files.exists(path)
                && Files.isSameFile(path, OUTPUT);
    }
}
