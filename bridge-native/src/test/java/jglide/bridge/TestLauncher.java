package jglide.bridge;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** Stands in for {@code ./jglide serve}, which is built after this module. */
public final class TestLauncher {
    /** The variable that names a file for this process's id. */
    static final String ID_FILE = "TEST_JVM_ID";

    private TestLauncher() {}

    public static void main(String[] arguments) throws IOException {
        if (System.getenv(ID_FILE) != null) {
            Files.writeString(
                    Path.of(System.getenv(ID_FILE)),
                    Long.toString(ProcessHandle.current().pid()));
        }
        if (System.getenv("DISPLAY") != null) {
            // Native code must not lean on an object that only the collector's delay keeps alive.
            Thread.ofPlatform().daemon().start(() -> {
                while (true) {
                    System.gc();
                    LockSupport.parkNanos(100_000_000);
                }
            });
        }
        Server.serve(List.of(arguments).subList(1, arguments.length));
    }

    /** Writes the script that the build has named in {@code JGLIDE_LAUNCHER}. */
    static void install() throws IOException {
        Path script = Path.of(System.getenv("JGLIDE_LAUNCHER"));
        String text = """
                #!/bin/sh
                exec '%s/bin/java' -XX:TieredStopAtLevel=1 -XX:+UseSerialGC --enable-native-access=ALL-UNNAMED -cp '%s' %s "$@"
                """.formatted(
                System.getProperty("java.home"), System.getProperty("java.class.path"), TestLauncher.class.getName());
        // A script cannot be started while it is being written.
        if (Files.notExists(script) || !Files.readString(script).equals(text)) {
            Files.writeString(script, text);
        }
        Files.setPosixFilePermissions(script, PosixFilePermissions.fromString("rwx------"));
    }
}
