package jglide.tools.program;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Runs a program so that it finds jglide's library before any other. */
public final class Program {
    private Program() {}

    /** Runs a command with our streams and some more variables, and returns its status as a shell would. */
    public static int run(List<String> command, Map<String, String> variables) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command).inheritIO();
        builder.environment().putAll(variables);
        builder.environment()
                .merge(
                        "LD_LIBRARY_PATH",
                        LibraryFolder.find().searchPath(),
                        (old, ours) -> old.isEmpty() ? ours : ours + ":" + old);
        Process program = start(builder, command.getFirst());
        // A signal that ends only this process must not leave the program running.
        Thread passOn = new Thread(program::destroy);
        Runtime.getRuntime().addShutdownHook(passOn);
        try {
            return program.waitFor();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted while " + command.getFirst() + " ran");
        }
    }

    private static Process start(ProcessBuilder builder, String name) throws IOException {
        try {
            return builder.start();
        } catch (IOException e) {
            String cause = !Files.isRegularFile(Path.of(name))
                    ? "no such program"
                    : name.contains("/") ? "cannot be run; is it executable?" : "not on the PATH; write ./" + name;
            throw new IOException(name + ": " + cause, e);
        }
    }
}
