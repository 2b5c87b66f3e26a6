package jglide.tools.program;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** A program that finds jglide's library before any other. A signal does not end this JVM until it has been closed. */
public final class Program implements AutoCloseable {
    /** How long a program has to act on a Ctrl-C, which it gets too, before it is sent SIGTERM. */
    private static final int GRACE_SECONDS = 2;

    private final Process process;
    private final CompletableFuture<Boolean> closed = new CompletableFuture<>();

    /** Starts a command with our streams and some more variables. */
    public Program(List<String> command, Map<String, String> variables) throws IOException {
        ProcessBuilder builder = UserLocale.restore(new ProcessBuilder(command)).inheritIO();
        builder.environment().putAll(variables);
        builder.environment()
                .merge(
                        "LD_LIBRARY_PATH",
                        LibraryFolder.find().searchPath(),
                        (old, ours) -> old.isEmpty() ? ours : ours + ":" + old);
        process = start(builder, command.getFirst());
        Runtime.getRuntime().addShutdownHook(new Thread(this::endWithTheJvm));
    }

    /** Returns the program's status as a shell would, once it has ended. */
    public int await() throws InterruptedIOException {
        try {
            return process.waitFor();
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted while the program ran");
        }
    }

    @Override
    public void close() {
        closed.complete(true);
    }

    private void endWithTheJvm() {
        process.onExit()
                .completeOnTimeout(process, GRACE_SECONDS, TimeUnit.SECONDS)
                .join()
                .destroy();
        closed.join();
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
