package jglide.tools.cli;

import static jglide.tools.cli.Run.run;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Links, odd files in a folder, and odd names. */
@EnabledOnOs({OS.LINUX, OS.MAC})
class FileNamesTest {
    private static final Path CLEARS = Path.of("../../traces/src/test/resources/reference/features/01-clears.jsonl.gz");

    @TempDir
    private Path folder;

    @Test
    void aDanglingLinkIsFollowed() throws IOException {
        Path trace = link("trace.gtrace", "kept/there.gtrace"), frames = link("frames", "elsewhere");

        assertThat(run("convert", CLEARS, trace).status()).isZero();
        assertThat(run("replay", CLEARS, "--frames", 0, "-o", frames).status()).isZero();

        assertThat(trace).isSymbolicLink();
        assertThat(folder.resolve("kept/there.gtrace")).isNotEmptyFile();
        assertThat(folder.resolve("elsewhere/01-clears.0.png")).isNotEmptyFile();
    }

    @Test
    void aLoopOfLinksIsNoOutput() throws IOException {
        Path loop = link("loop.gtrace", "loop.gtrace");

        assertThat(run("convert", CLEARS, loop).err()).contains(loop + ": its links form a loop");
        assertThat(loop).isSymbolicLink();
    }

    @Test
    void twoOutputsThatALinkJoinsAreRefused() throws IOException {
        for (Path vertices :
                List.of(link("v.csv", "t.gtrace"), link("here", ".").resolve("t.gtrace"))) {
            assertThat(run("scene", "terrain", "-o", folder.resolve("t.gtrace"), "--vertices", vertices)
                            .err())
                    .contains("need a file each");
        }
        assertThat(run("scene", "terrain", "-o", "-", "--vertices", "/dev/stdout")
                        .err())
                .contains("need a file each");
    }

    @Test
    void aFolderHidesNoTrace() throws IOException {
        Path wrong = Files.writeString(
                folder.resolve("wrong.txt"),
                Files.readString(Path.of("src/test/resources/small.jsonl")) + "{\"expect\":{\"color\":\"00000001\"}}");
        run("convert", wrong, folder.resolve("packed.bin"), "--format", "gtrace");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(folder.resolve("a.GTRACE.gz")))) {
            Files.copy(folder.resolve("packed.bin"), out);
        }
        Files.copy(wrong, folder.resolve(".hidden.jsonl"));
        Files.writeString(folder.resolve("b.jsonl.xz"), "packed");
        Files.writeString(folder.resolve("._a.jsonl"), "macOS");
        link("gone.gtrace", "nowhere");

        Run run = run("check", folder);

        assertThat(run.out()).contains("a.GTRACE.gz: 1 of 1", ".hidden.jsonl: 1 of 1", "0 of 4 traces pass");
        assertThat(run.err()).contains("b.jsonl.xz", "gone.gtrace: no such file");
    }

    @Test
    @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aPipeOrALoopDoesNotStopTheSearch() throws Exception {
        Files.copy(CLEARS, folder.resolve("z.jsonl.gz"));
        link("again", ".");
        link("self", "self");
        assertThat(new ProcessBuilder("mkfifo", folder.resolve("pipe.gtrace").toString())
                        .start()
                        .waitFor())
                .isZero();

        Run run = run("check", folder);

        assertThat(run.status()).isZero();
        assertThat(run.out()).containsOnlyOnce("ok ");
        assertThat(run.err()).contains("pipe.gtrace: warning: skipped");
    }

    @Test
    void controlCharactersInANameAreEscaped() throws IOException {
        Files.copy(CLEARS, folder.resolve("a\u001B[2J\nok.jsonl.gz"));
        Files.writeString(folder.resolve("b\r.jsonl"), "nonsense");

        for (int jobs = 1; jobs <= 2; jobs++) {
            Run run = run("check", folder, "--jobs", jobs);

            assertThat(run.out()).contains("a\\u001b[2J\\u000aok.jsonl.gz");
            assertThat(run.err()).contains("b\\u000d.jsonl");
        }
        assertThat(run("info", CLEARS, "\u001B[2J").err()).doesNotContain("\u001B");
    }

    @Test
    void aNameThatJavaCouldNotDecodeIsRefused() {
        assertThat(run("replay", CLEARS, "-o", folder + "/Jos\uFFFD").err()).contains("this name is not valid");
        assertThat(folder).isEmptyDirectory();
    }

    private Path link(String name, String target) throws IOException {
        return Files.createSymbolicLink(folder.resolve(name), Path.of(target));
    }
}
