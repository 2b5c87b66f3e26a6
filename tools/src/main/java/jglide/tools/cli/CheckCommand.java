package jglide.tools.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import jglide.traces.TraceException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code jglide check}. */
@Command(
        description = "Replay traces and test every expectation in them.",
        footer = "%nExit status: 0 if all hold, 1 on a mismatch, 2 on unusable input or nothing to check.")
final class CheckCommand extends Subcommand {
    @Parameters(arity = "1..*", paramLabel = "TRACE_OR_FOLDER", description = "Folders are searched for *.jsonl[.gz].")
    private List<Path> inputs = new ArrayList<>();

    @Mixin
    private BackendOptions backend = new BackendOptions();

    private int traces, passed;

    @Override
    int run() {
        int status = Exit.OK;
        for (Path input : inputs) {
            status = Math.max(status, attempt(() -> checkAll(input)));
        }
        if (traces > 1) {
            out().println(passed + " of " + traces + " traces pass under " + backend.profile);
        }
        return status;
    }

    private int checkAll(Path input) throws IOException {
        int status = Exit.OK;
        for (Path trace : Files.isDirectory(input) ? tracesIn(input) : List.of(input)) {
            traces++;
            status = Math.max(status, attempt(() -> check(trace)));
        }
        return status;
    }

    private int check(Path trace) throws IOException {
        try (Playback playback = Playback.open(trace, backend, err())) {
            int status = playback.check(out(), (_, _) -> true);
            passed += status == Exit.OK ? 1 : 0;
            return status;
        }
    }

    private static List<Path> tracesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            List<Path> found = files.filter(CheckCommand::isTrace).sorted().toList();
            if (found.isEmpty()) {
                throw new TraceException(
                        folder.toString(), "nothing to check: no *.jsonl or *.jsonl.gz in this folder");
            }
            return found;
        } catch (UncheckedIOException e) {
            throw new IOException(folder + ": cannot search this folder: " + e.getCause(), e);
        }
    }

    private static boolean isTrace(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return (name.endsWith(".gtrace") || name.endsWith(".jsonl") || name.endsWith(".jsonl.gz"))
                && !name.startsWith(".")
                && !Files.isDirectory(file);
    }
}
