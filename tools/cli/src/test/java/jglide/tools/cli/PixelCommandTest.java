package jglide.tools.cli;

import static jglide.tools.cli.Run.run;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.jr.ob.JSON;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import javax.imageio.ImageIO;
import jglide.tools.console.Exit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code pixel}, {@code replay --until-call}, and what {@code debug} refuses. */
class PixelCommandTest {
    private static final Path SMALL = Path.of("src/test/resources/small.jsonl");

    /** The numbers of calls in {@link #SMALL}. */
    private static final int CLEAR = 6, RED = 7, SWAP = 11;

    @TempDir
    private Path folder;

    @Test
    void jsonHasEventsAndTheStoredValue() throws IOException {
        Run run = run("pixel", SMALL, "--frame", 0, "--at", "120,120", "--json");

        assertThat(run.status()).isZero();
        assertThat(JSON.std.mapFrom(run.out()))
                .containsEntry("final", Map.of("rgb565", 0xF800, "aux", 100))
                .containsKey("events");
        assertThat(run.out()).contains("\"outcome\":\"failed depth test\"", "\"unit\":\"Iterators\"");
    }

    @Test
    void untilCallWritesTheBufferBeingDrawn() throws IOException {
        Path trace = SMALL;
        for (int call : new int[] {CLEAR, RED, SWAP}) {
            assertThat(run("replay", trace, "--until-call", call, "--out", folder)
                            .status())
                    .isZero();
            BufferedImage image =
                    ImageIO.read(folder.resolve("small.call." + call + ".png").toFile());
            assertThat(image.getRGB(120, 120)).isEqualTo(call == CLEAR ? 0xFF0000FF : 0xFFFF0000);
        }
    }

    @Test
    void whatIsNotThereIsNamed() throws IOException {
        Path trace = SMALL,
                empty =
                        Files.writeString(
                                folder.resolve("empty.jsonl"),
                                Files.readAllLines(SMALL).getFirst());

        refuses("there is no frame 1: it has 1 frame", "pixel", trace, "--frame", 1, "--at", "0,0");
        refuses("there is no pixel 640,0 in a picture of 640 x 480", "pixel", trace, "--at", "640,0");
        refuses("there is no pixel 5,999999999", "pixel", trace, "--at", "5,999999999");
        refuses("--at takes a column and a row", "pixel", trace, "--at", "1.5,2");
        refuses("there is no call 12: it has 12 calls", "replay", trace, "--until-call", 12, "--out", folder);
        refuses("empty.jsonl: the trace has no calls", "debug", empty, "--no-open");
    }

    private static void refuses(String message, Object... arguments) {
        Run run = run(arguments);
        assertThat(run.status()).isEqualTo(Exit.UNUSABLE);
        assertThat(run.err()).contains(message);
    }
}
