package jglide.tools.cli;

import static jglide.tools.cli.Run.run;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jglide.tools.console.Exit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A guest's frame becomes a regression test. */
class RegisterCommandsTest {
    private static final Path FEATURES = Path.of("../../traces/src/test/resources/reference/features");

    @TempDir
    private Path folder;

    private Path trace;

    @BeforeEach
    void giveAStreamItsChecksums() {
        trace = folder.resolve("guest.gtrace");
        assertThat(run("convert", FEATURES.resolve("registers/03-gouraud.vood.gz"), trace)
                        .status())
                .isZero();
        assertThat(run("check", "--update", trace).out()).contains("added");
    }

    @Test
    void aTrimmedFrameIsCheckedInEitherFormat() throws IOException {
        Path frame = folder.resolve("frame.jsonl");

        assertThat(run("trim", trace, "--frames", "1", "-o", frame).out()).startsWith("Wrote 1 frame");
        assertThat(run("check", frame).out()).contains("1 frame, 1 expectation");

        Files.writeString(frame, Files.readString(frame).replaceFirst("\"color\":\"\\w+\"", "\"color\":\"00000001\""));
        Run failed = run("check", frame, "--report", folder.resolve("report"));

        assertThat(failed.status()).isEqualTo(Exit.MISMATCH);
        assertThat(failed.out()).containsPattern("frame.jsonl:\\d+: frame 0: color is \\w+, expected 00000001");
    }

    @Test
    void infoAndDumpDescribeTheWrites() {
        assertThat(run("info", trace).out())
                .containsPattern("triangles +[1-9]")
                .containsPattern("expectations +[1-9]\\d* under voodoo1");
        assertThat(run("dump", trace, "--frames", "1").out())
                .startsWith("// frame 1\n")
                .contains("ftriangleCMD[", "// expect color = ");
    }

    @Test
    void pixelNamesAStepsWritesByTheNumbersOfDump() {
        Path trimmed = folder.resolve("trimmed.gtrace");
        run("trim", trace, "--frames", "0-1", "-o", trimmed);

        for (Path each : List.of(trace, trimmed)) {
            Matcher step = Pattern.compile("(\\w+CMD)\\(writes \\d+ to (\\d+)")
                    .matcher(run("pixel", each, "--frame", "1", "--at", "320,240")
                            .out());

            assertThat(step.find()).isTrue();
            assertThat(run("dump", each, "--calls", step.group(2)).out())
                    .contains(step.group(2) + " " + step.group(1) + "[");
        }
    }

    @Test
    void diffComparesItWithTheCallsThatMadeIt() {
        Run run = run("diff", trace, FEATURES.resolve("03-gouraud.jsonl.gz"));

        assertThat(run.out()).contains("only their pictures are compared", "The pictures are the same");
        assertThat(run.status()).isZero();
    }
}
