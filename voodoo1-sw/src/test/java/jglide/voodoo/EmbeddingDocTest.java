package jglide.voodoo;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the examples from the page's own text, as a reader would, and compares what they print with what it says. */
class EmbeddingDocTest {
    @ParameterizedTest
    @ValueSource(strings = {"GlideExample", "CardExample"})
    void theExamplePrintsWhatThePageSays(String name, @TempDir Path folder) throws IOException, InterruptedException {
        Matcher example = Pattern.compile("```java\n([^`]*class " + name + "[^`]*)```\\s+It prints `([^`]+)`")
                .matcher(Files.readString(Path.of("../docs/embedding.md")));
        assertThat(example.find()).as("the page has " + name).isTrue();
        Path source = Files.writeString(folder.resolve(name + ".java"), example.group(1));
        Path errors = folder.resolve("errors");

        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--add-modules=jdk.incubator.vector",
                        "--class-path=" + System.getProperty("java.class.path"),
                        source.toString())
                .redirectError(errors.toFile())
                .start();
        String output = new String(java.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

        assertThat(java.waitFor()).as(Files.readString(errors)).isZero();
        assertThat(output.strip()).isEqualTo(example.group(2));
    }
}
