package jglide.bridge;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;

/** Stands in for {@code ./jglide serve}, which is built after this module. */
public final class TestLauncher {
    private TestLauncher() {}

    public static void main(String[] arguments) throws IOException {
        Server.serve(List.of(arguments).subList(1, arguments.length));
    }

    /** Writes the script that the build has named in {@code JGLIDE_LAUNCHER}. */
    static void install() throws IOException {
        Path script = Path.of(System.getenv("JGLIDE_LAUNCHER"));
        Files.writeString(script, """
                #!/bin/sh
                exec '%s/bin/java' -XX:TieredStopAtLevel=1 -XX:+UseSerialGC --enable-native-access=ALL-UNNAMED -cp '%s' %s "$@"
                """.formatted(
                System.getProperty("java.home"), System.getProperty("java.class.path"), TestLauncher.class.getName()));
        Files.setPosixFilePermissions(script, PosixFilePermissions.fromString("rwx------"));
    }
}
