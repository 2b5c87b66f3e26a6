package jglide.tools.stress;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The files and the working folder that a shell gives a command. */
@EnabledOnOs(OS.LINUX)
class RedirectionTest {
    private static final Path SMALL = Path.of("src/test/resources/small.jsonl");

    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {"trim - --frames 0 -o \"$f\" < \"$f\"", "convert - \"$f\" < \"$f\"", "convert \"$f\" - >> \"$f\""
            })
    void theInputIsNotWrittenOver(String command) throws Exception {
        Path trace = Files.copy(SMALL, folder.resolve("x.jsonl"));

        Child.End end = shell(command, trace);

        assertThat(end.status()).isEqualTo(2);
        assertThat(end.errors()).contains("this is the input");
        assertThat(trace).hasSameBinaryContentAs(SMALL);
    }

    @ParameterizedTest
    @ValueSource(strings = {"/dev/stdout >> \"$f\"", "/dev/fd/9 --format jsonl 9>> \"$f\""})
    void aDescriptorIsAppendedTo(String output) throws Exception {
        Path log = Files.writeString(folder.resolve("log"), "kept\n");

        assertThat(shell("convert " + SMALL + " " + output, log).status()).isZero();

        assertThat(log).content().startsWith("kept\n{\"format\"").endsWith("\"interval\":0}\n");
    }

    @Test
    void aDescriptorThatIsOpenForReadingIsNoOutput() throws Exception {
        Path file = Files.writeString(folder.resolve("other"), "kept");

        assertThat(shell("convert " + SMALL + " /dev/fd/9 --format jsonl 9< \"$f\"", file)
                        .errors())
                .contains("not open for writing");

        assertThat(file).hasContent("kept");
    }

    @Test
    void aWorkingFolderThatJavaCannotNameIsRefused() throws Exception {
        String script = "cd \"$0\"; mkdir $'Jos\\xe9'; cd Jos*; \"$@\"; cd ..; rmdir Jos*";

        Child.End end = Child.run(Child.words(
                List.of("bash", "-c", script, folder.toString()),
                Child.jglide("replay", SMALL.toAbsolutePath(), "--frames", 0).toArray()));

        assertThat(end.errors())
                .contains("the working folder's name is not valid UTF-8")
                .hasLineCount(1);
        assertThat(end.status()).isZero();
    }

    /** Runs a command line in which {@code $f} is a file. */
    private static Child.End shell(String command, Path file) throws IOException, InterruptedException {
        return Child.run(Child.words(
                List.of("bash", "-c", "f=$0; \"$@\" " + command, file.toString()),
                Child.jglide().toArray()));
    }
}
