package jglide.tools.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import jglide.traces.TraceException;
import jglide.traces.format.OutputFormat;
import jglide.traces.format.TraceFiles;

/** Finds the traces in a folder. */
final class TraceSearch {
    private TraceSearch() {}

    /** Returns the traces of calls in a folder and below it, or else the path itself. */
    static List<Path> expand(Path folder) throws IOException {
        if (!Files.isDirectory(folder) || TraceFiles.isFolder(folder)) {
            return List.of(folder);
        }
        try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            List<Path> found = files.filter(TraceSearch::isTrace).sorted().toList();
            if (found.isEmpty()) {
                throw new TraceException(
                        folder.toString(), "nothing to check: no *.gtrace, *.jsonl or *.jsonl.gz in this folder");
            }
            return found;
        } catch (UncheckedIOException e) {
            throw new IOException(folder + ": cannot search this folder: " + e.getCause(), e);
        }
    }

    private static boolean isTrace(Path file) {
        return OutputFormat.of(file) != null
                && !String.valueOf(file.getFileName()).startsWith(".")
                && !Files.isDirectory(file);
    }
}
