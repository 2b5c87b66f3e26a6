package jglide.tools.stress;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import jglide.tools.cli.Main;

/** A JVM of its own with a heap of 128 MB, for what a test cannot do to its own process. */
final class Child implements AutoCloseable {
    /** How a process ended. */
    record End(int status, String errors) {}

    final Process process;

    Child(List<String> command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().put("JGLIDE_OPTS", "-Xmx128m");
        builder.environment().put("LC_ALL", "C.UTF-8");
        // The JVM would announce these on standard error.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        process = builder.start();
    }

    /** Returns a jglide command. A full run takes the real launcher, so that its times are those that users see. */
    static List<String> jglide(Object... arguments) {
        return Stress.FULL
                ? words(List.of(Path.of("../../jglide").toAbsolutePath().toString()), arguments)
                : java(Main.class, arguments);
    }

    static List<String> java(Class<?> main, Object... arguments) {
        return words(
                List.of(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "@" + Path.of("../src/main/sh/jvm.options").toAbsolutePath(),
                        "-Xmx128m",
                        "-XX:TieredStopAtLevel=1",
                        "--class-path=" + System.getProperty("java.class.path"),
                        main.getName()),
                arguments);
    }

    static List<String> words(List<String> first, Object... others) {
        List<String> words = new ArrayList<>(first);
        Stream.of(others).map(Object::toString).forEach(words::add);
        return words;
    }

    /** Runs a command that prints little. */
    static End run(List<String> command) throws IOException, InterruptedException {
        try (Child child = new Child(command)) {
            return child.await();
        }
    }

    End await() throws IOException, InterruptedException {
        String errors = process.errorReader().readAllAsString();
        return new End(process.waitFor(), errors);
    }

    @Override
    public void close() {
        process.destroyForcibly();
    }
}
