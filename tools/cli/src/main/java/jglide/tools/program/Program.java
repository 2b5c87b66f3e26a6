package jglide.tools.program;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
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

    /** A program that a signal kills has this status plus the signal's number. */
    private static final int KILLED = 128;

    /** Linux's signals, from number 1. */
    private static final List<String> SIGNALS = List.of(
            ("HUP INT QUIT ILL TRAP ABRT BUS FPE KILL USR1 SEGV USR2 PIPE ALRM TERM STKFLT CHLD CONT STOP TSTP TTIN TTOU URG XCPU XFSZ"
                            + " VTALRM PROF WINCH IO PWR SYS")
                    .split(" ", -1));

    private final String name;
    private final Process process;
    private final CompletableFuture<Boolean> closed = new CompletableFuture<>();
    private volatile boolean interrupted;

    /** Starts a command with our streams and some more variables. */
    public Program(List<String> command, Map<String, String> variables) throws IOException {
        ProcessBuilder builder = UserLocale.restore(new ProcessBuilder(command)).inheritIO();
        builder.environment().putAll(variables);
        LibraryFolder.find().offerTo(builder.environment());
        name = command.getFirst();
        process = start(builder, name);
        Runtime.getRuntime().addShutdownHook(new Thread(this::endWithTheJvm));
    }

    /**
     * Returns the processes that it has started, even once it has ended. Windows remembers their parent. Linux does not,
     * so there they are known by a variable that they have inherited.
     */
    List<ProcessHandle> offspring(Map.Entry<String, String> variable) {
        if (LibraryFolder.WINDOWS) {
            return process.descendants().toList();
        }
        return ProcessHandle.allProcesses()
                .filter(other -> {
                    try {
                        Path environment = Path.of("/proc", Long.toString(other.pid()), "environ");
                        return Files.readString(environment, StandardCharsets.ISO_8859_1)
                                .contains(variable.getKey() + "=" + variable.getValue());
                    } catch (IOException _) {
                        // It has ended, or is another user's.
                        return false;
                    }
                })
                .toList();
    }

    boolean hasEnded() {
        return !process.isAlive();
    }

    /** Returns whether a signal, such as that of Ctrl-C, is ending this JVM. */
    boolean isInterrupted() {
        return interrupted;
    }

    /** Waits for a time, or until the program ends if it still runs. */
    void pause(int milliseconds) throws InterruptedIOException {
        try {
            if (hasEnded()) {
                Thread.sleep(milliseconds);
            } else {
                process.waitFor(milliseconds, TimeUnit.MILLISECONDS);
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted while the program ran");
        }
    }

    /** Returns the program's status as a shell would, once it has ended, and names any signal that this stands for. */
    public int await(PrintWriter err) {
        int status = process.onExit().join().exitValue(), signal = status - KILLED;
        if (signal >= 1 && signal <= SIGNALS.size() && !interrupted && !LibraryFolder.WINDOWS) {
            err.println("jglide: " + name + " ended with status " + status + ", which stands for SIG"
                    + SIGNALS.get(signal - 1));
        }
        return status;
    }

    @Override
    public void close() {
        closed.complete(true);
    }

    private void endWithTheJvm() {
        interrupted = true;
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
                    : name.contains("/") || LibraryFolder.WINDOWS
                            ? "cannot be run; is it executable?"
                            : "not on the PATH; write ./" + name;
            throw new IOException(name + ": " + cause, e);
        }
    }
}
