package jglide.bridge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;

/** A run of a program of {@code src/test/c} on the library. */
final class Client implements AutoCloseable {
    private static final Path NATIVE = Path.of("target/native").toAbsolutePath();

    final Process process;
    private final BufferedReader output;
    private final Path errors = Files.createTempFile("client", ".log"), jvmId = Files.createTempFile("client", ".pid");

    Client(int bits, Map<String, String> variables, String... arguments) throws Exception {
        this("client", bits, variables, arguments);
    }

    Client(String name, int bits, Map<String, String> variables, String... arguments) throws Exception {
        List<String> command = new ArrayList<>(List.of(build(name, bits).toString()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(errors.toFile());
        builder.environment().put("LD_LIBRARY_PATH", library(bits).getParent().toString());
        builder.environment().put(TestLauncher.ID_FILE, jvmId.toString());
        builder.environment().putAll(variables);
        process = builder.start();
        output = process.inputReader();
    }

    /** Returns the library, or skips the test where the build has had to skip it. */
    static Path library(int bits) throws IOException {
        Path library = NATIVE.resolve("lib" + bits + "/libglide2x.so");
        assumeTrue(Files.exists(library), "no " + bits + "-bit C compiler");
        TestLauncher.install();
        return library;
    }

    static void compile(String... arguments) throws Exception {
        List<String> command = new ArrayList<>(List.of("cc", "-Wall", "-Werror", "-I" + NATIVE.resolve("include")));
        command.addAll(List.of(arguments));
        Process compiler = new ProcessBuilder(command).redirectErrorStream(true).start();
        String complaints = compiler.inputReader().readAllAsString();
        assertThat(compiler.waitFor()).as(complaints).isZero();
    }

    /** Links by the name that programs built with 3dfx's SDK ask for. */
    private static Path build(String name, int bits) throws Exception {
        Path library = library(bits),
                program = NATIVE.resolveSibling(name + bits),
                source = Path.of("src/test/c", name + ".c");
        long built = program.toFile().lastModified();
        if (built < Math.max(source.toFile().lastModified(), library.toFile().lastModified())) {
            String size = bits == 32 ? "-m32" : "-g";
            String linked = name.startsWith("card") ? "-ljglide_card" : "-l:libglide.so.2";
            compile(size, source.toString(), "-o", program.toString(), "-L" + library.getParent(), linked);
        }
        return program;
    }

    /** Returns the lines before the one at which the program pauses. */
    List<String> linesUntil(String pause) {
        return output.lines().takeWhile(line -> !line.equals(pause)).toList();
    }

    void resume() throws IOException {
        process.getOutputStream().write('\n');
        process.getOutputStream().flush();
    }

    /** Returns the remaining lines, once the program has ended with this status. */
    List<String> finish(int status) throws Exception {
        List<String> lines = output.readAllLines();
        assertThat(process.waitFor()).as(errors()).isEqualTo(status);
        return lines;
    }

    String errors() throws IOException {
        return Files.readString(errors);
    }

    ProcessHandle jvm() throws IOException {
        return ProcessHandle.of(Long.parseLong(Files.readString(jvmId))).orElseThrow();
    }

    @Override
    public void close() throws IOException {
        process.destroyForcibly();
        // Its JVM may still be writing into a folder that is about to be deleted.
        for (String id = Files.readString(jvmId); !id.isEmpty() && Files.exists(Path.of("/proc", id, "exe")); ) {
            LockSupport.parkNanos(10_000_000);
        }
        Files.delete(errors);
        Files.delete(jvmId);
    }
}
