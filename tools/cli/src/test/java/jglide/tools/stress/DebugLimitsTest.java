package jglide.tools.stress;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import jglide.tools.cli.Main;
import jglide.tools.console.Exit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code debug} where disk or memory is short. */
@Timeout(300)
class DebugLimitsTest {
    private static final Path SMALL = Path.of("src/test/resources/small.jsonl");

    @TempDir
    private Path folder;

    /** A limit on the size of files stands in for a full folder. */
    @ParameterizedTest
    @ValueSource(ints = {0, 100})
    void aFullTemporaryFolderGetsOneLine(int blocks) throws Exception {
        List<String> java = new ArrayList<>(Child.java(Main.class, "debug", SMALL, "--no-open"));
        java.add(1, "-Djava.io.tmpdir=" + folder);
        Child.End end = Child.run(
                Child.words(List.of("sh", "-c", "ulimit -f " + blocks + " && exec \"$@\"", "sh"), java.toArray()));

        assertThat(end.status()).isEqualTo(Exit.UNUSABLE);
        assertThat(end.errors()).hasLineCount(1).startsWith("jglide: ").contains(folder.toString());
    }

    @Test
    void allTheSlotsOfSavedStatesFitASmallHeap() throws IOException {
        Path trace = Files.copy(SMALL, folder.resolve("states.jsonl"));
        try (Writer out = Files.newBufferedWriter(trace, StandardOpenOption.APPEND)) {
            for (int slot = 0; slot < 65_535; slot++) {
                out.write("{\"call\":\"grGlideGetState\",\"slot\":" + slot + "}\n");
                out.write(slot % 50 == 0 ? "{\"call\":\"grBufferSwap\",\"interval\":0}\n" : "");
            }
        }
        try (Child child = new Child(Child.jglide("debug", trace, "--no-open"))) {
            assertThat(child.process.inputReader().lines().limit(2).toList())
                    .last()
                    .isEqualTo("Indexed 66858 calls");
        }
    }
}
