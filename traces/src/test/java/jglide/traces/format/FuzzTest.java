package jglide.traces.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import jglide.traces.TraceFixtures;
import jglide.traces.foreign.SampleCaptures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A short seeded run of Jazzer. {@code -Dfuzz.runs=N} makes it longer. */
class FuzzTest {
    @Test
    void readersRefuseOrUnderstandWhateverTheyAreGiven(@TempDir Path folder) throws Exception {
        Path corpus = Files.createDirectory(folder.resolve("corpus")), log = folder.resolve("log");
        byte[] text = Files.readAllBytes(BinaryFormatTest.FROZEN_TEXT);
        seed(corpus.resolve("text"), 0, text);
        seed(corpus.resolve("binary"), 0, Files.readAllBytes(BinaryFormatTest.FROZEN_BINARY));
        seed(corpus.resolve("content"), 1, ReaderFuzzer.content(TraceFixtures.read(text)));
        seed(corpus.resolve("register-text"), 0, Files.readAllBytes(RegisterFormatTest.FROZEN_TEXT));
        // One write of 7 to the status register, then a reset.
        seed(corpus.resolve("register-content"), ReaderFuzzer.REGISTER_CONTENT, new byte[] {1, 0, 0, 7, 0, 0, 0, 1, 4});
        for (byte[] capture : SampleCaptures.files()) {
            seed(corpus.resolve("capture-" + capture.length), 0, capture);
        }
        int runs = Integer.getInteger("fuzz.runs", 3000);

        Process jazzer = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx128m",
                        "-XX:+UseSerialGC",
                        "-XX:TieredStopAtLevel=1",
                        "--enable-native-access=ALL-UNNAMED",
                        "-cp",
                        System.getProperty("java.class.path"),
                        "com.code_intelligence.jazzer.Jazzer",
                        "--target_class=" + ReaderFuzzer.class.getName(),
                        "--instrumentation_includes=jglide.traces.format.**:jglide.traces.foreign.**",
                        "--custom_hook_includes=jglide.traces.format.**",
                        "-seed=1",
                        "-timeout=60",
                        "-runs=" + runs,
                        corpus.toString())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();

        int status = jazzer.waitFor();
        String output = Files.readString(log, StandardCharsets.ISO_8859_1);
        assertThat(status)
                .as(output.substring(Math.max(0, output.length() - 8000)))
                .isZero();
        assertThat(output).contains("Done " + runs + " runs");
    }

    private static void seed(Path file, int kind, byte[] bytes) throws IOException {
        Files.write(file, new byte[] {(byte) kind});
        Files.write(file, bytes, StandardOpenOption.APPEND);
    }
}
