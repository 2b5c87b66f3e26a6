package jglide.tools.check;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jglide.traces.TraceException;
import jglide.traces.format.TraceFiles;

/** Finds the traces in a folder and below it. What cannot be searched is reported, and does not stop the search. */
final class TraceSearch {
    /** Some of these packings cannot be read. They are found all the same, so that they are refused and not skipped. */
    private static final Pattern TRACE = Pattern.compile("(?is).*\\.(gtrace|jsonl)(\\.(gz|bz2|xz|zip|zstd?))?");

    /** The files that macOS and Emacs leave beside another. */
    private static final Pattern SIDE_FILE = Pattern.compile("(?s)\\.[_#].*");

    private final BiConsumer<Path, IOException> failures;
    private final PrintWriter err;
    private final Set<Path> searched = new HashSet<>();
    private final List<Path> found = new ArrayList<>();

    private TraceSearch(BiConsumer<Path, IOException> failures, PrintWriter err) {
        this.failures = failures;
        this.err = err;
    }

    /** Returns the traces of calls in a folder, or else the path itself. */
    static List<Path> expand(Path input, BiConsumer<Path, IOException> failures, PrintWriter err) {
        if (!Files.isDirectory(input) || TraceFiles.isFolder(input)) {
            return List.of(input);
        }
        TraceSearch search = new TraceSearch(failures, err);
        if (search.search(input) && search.found.isEmpty()) {
            failures.accept(
                    input,
                    new TraceException(
                            input.toString(),
                            "nothing to check: no *.gtrace or *.jsonl, plain or gzipped, in this folder"));
        }
        return search.found;
    }

    /** Returns whether the folder could be read. Links may lead to it again, but it is searched only once. */
    private boolean search(Path folder) {
        try {
            if (searched.add(folder.toRealPath())) {
                entries(folder).forEach(this::visit);
            }
            return true;
        } catch (IOException e) {
            failures.accept(folder, e);
            return false;
        }
    }

    private static List<Path> entries(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().toList();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    private void visit(Path entry) {
        String name = String.valueOf(entry.getFileName());
        if (Files.isDirectory(entry)) {
            search(entry);
        } else if (TRACE.matcher(name).matches() && !SIDE_FILE.matcher(name).matches()) {
            if (Files.exists(entry) && !Files.isRegularFile(entry)) {
                err.println(entry + ": warning: skipped, since it is a pipe or a device; name it to have it read");
            } else {
                found.add(entry);
            }
        }
    }
}
