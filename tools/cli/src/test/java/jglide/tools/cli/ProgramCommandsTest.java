package jglide.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import jglide.tools.console.Exit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code library}, {@code run} and {@code record}. What the library itself does is tested in its own module. */
class ProgramCommandsTest {
    private static final Path LIBRARY = Path.of("../../bridge-native/target/native/lib64/libglide2x.so")
            .toAbsolutePath()
            .normalize();

    private final StringWriter output = new StringWriter();

    @TempDir
    private Path folder;

    @BeforeEach
    void needsTheLibrary() {
        assumeTrue(Files.exists(LIBRARY), "no C compiler");
    }

    @Test
    void libraryPrintsOnlyItsPath() {
        assertThat(run("library")).isZero();
        assertThat(output.toString().lines()).containsExactly(LIBRARY.toString());
    }

    @Test
    void runPassesSettingsArgumentsAndStatus() {
        Path seen = folder.resolve("seen");
        String script = "echo \"$JGLIDE_BOARD $JGLIDE_PROFILE $1 ${LD_LIBRARY_PATH%%:*}\" > \"$0\"; exit 7";

        int status = run("run", "--board", "4, 2, 4", "--profile", "dosbox-x", "sh", "-c", script, seen, "--help");

        assertThat(status).isEqualTo(7);
        assertThat(seen).hasContent("4,2,4 dosbox-x --help " + LIBRARY.getParent());
    }

    @Test
    void mistakesAreNamedAndCostNoEarlierTrace() throws IOException {
        Path trace = Files.writeString(folder.resolve("game.gtrace"), "earlier");

        assertThat(Stream.of(
                        run("run", "--", "./absent"),
                        run("run", "--board", "4", "--", "true"),
                        run("record", "-o", trace, "--frames", "5-2", "--", "true"),
                        run("record", "-o", trace, "--frames", "5", "--last", "2", "--", "true"),
                        run("record", "-o", folder, "--", "true"),
                        run("record", "-o", folder.resolve("game"), "--", "true"),
                        run("run", "--threads", "0", "--", "true"),
                        run("record", "-o", trace, "--", "true"),
                        run("serve")))
                .containsOnly(Exit.UNUSABLE);
        assertThat(output.toString())
                .containsSubsequence(
                        "./absent: no such program",
                        "'4' is no board",
                        "'5-2' ends before it starts",
                        "either by their numbers",
                        "this is a folder",
                        "game: end the name in .gtrace",
                        "--threads must be from 1",
                        "nothing was recorded",
                        "only libglide2x.so starts this command");
        assertThat(trace).hasContent("earlier");
    }

    @Test
    void runNamesTheSignalThatKilledTheProgram() {
        assertThat(run("run", "--", "sh", "-c", "kill -SEGV $$")).isEqualTo(139);
        assertThat(output.toString()).contains("SIGSEGV");
    }

    @Test
    void recordWaitsForAGameThatAScriptLeavesInTheBackground() throws Exception {
        Path game = folder.resolve("game"),
                trace = folder.resolve("game.gtrace"),
                launcher = folder.resolve("launcher");
        String source = "../../bridge-native/src/test/c/client.c",
                headers = "-I" + LIBRARY.resolveSibling("../include");
        new ProcessBuilder("cc", source, headers, "-L" + LIBRARY.getParent(), "-lglide2x", "-o", game.toString())
                .inheritIO()
                .start()
                .waitFor();
        Files.writeString(
                launcher,
                "#!/bin/sh\nexec '%s/bin/java' -XX:TieredStopAtLevel=1 --enable-native-access=ALL-UNNAMED -cp '%s' %s \"$@\""
                        .formatted(
                                System.getProperty("java.home"),
                                System.getProperty("java.class.path"),
                                Main.class.getName()));
        assertThat(launcher.toFile().setExecutable(true)).isTrue();
        String script = "export DISPLAY= JGLIDE_LAUNCHER=\"$1\"; \"$0\" probe; (sleep 0.5; \"$0\" draw > /dev/null) &";

        assertThat(run("record", "-o", trace, "--", "sh", "-c", script, game, launcher))
                .as(output::toString)
                .isZero();

        assertThat(output.toString()).contains("recorded " + trace + ": 2 frames, 0.0 MB");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("game", "game.gtrace", "launcher");
    }

    private int run(Object... words) {
        Run run = Run.run(words);
        output.append(run.out()).append(run.err());
        return run.status();
    }
}
