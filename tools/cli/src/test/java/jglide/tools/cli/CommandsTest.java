package jglide.tools.cli;

import static jglide.tools.cli.Run.run;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import jglide.tools.console.Exit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands, as a user meets them. */
class CommandsTest {
    private static final Path FEATURES = Path.of("../../traces/src/test/resources/reference/features");
    private static final Path CLEARS = FEATURES.resolve("01-clears.jsonl.gz");
    private static final Path CLEARS_STREAM = FEATURES.resolve("registers/01-clears.vood.gz");

    private static final String START = """
            {"format":"glide-trace","version":1,"board":{"frameBufferMB":2,"tmus":1,"textureMB":2}}
            {"call":"grGlideInit"}
            {"call":"grSstSelect","board":0}
            {"call":"grSstWinOpen","window":0,"resolution":"GR_RESOLUTION_640x480","refresh":0,\
            "colorFormat":"GR_COLORFORMAT_ARGB","origin":0,"colorBuffers":2,"auxBuffers":1}
            """;
    private static final String SWAP = "{\"call\":\"grBufferSwap\",\"interval\":0}\n";
    private static final String WRONG = "{\"expect\":{\"color\":\"00000001\"}}\n";

    @TempDir
    private Path folder;

    @Test
    void demoRecordsTerrainAndSaysWhereItsFramesAre() throws IOException {
        Run run = run("demo", "--out", folder);

        assertThat(run.status()).isZero();
        assertThat(run.out()).contains("24 frames to " + folder.resolve("terrain."));
        assertThat(run.out()).contains("ok    " + folder.resolve("terrain.gtrace") + ": 24 frames");
        assertThat(files()).hasSize(24 + 1);
        assertThat(run("check", folder.resolve("terrain.gtrace")).out()).contains("ok", "24 frames");
    }

    @Test
    void checkNamesTraceLineFrameAndBothValues() throws IOException {
        Path trace = write("wrong.jsonl", START + SWAP + SWAP + WRONG);

        Run run = run("check", CLEARS, trace);

        assertThat(run.status()).isEqualTo(Exit.MISMATCH);
        assertThat(run.out())
                .contains(
                        "ok    " + CLEARS,
                        trace + ":7: frame 1: color is c656b350, expected 00000001",
                        "1 of 2 traces");
    }

    @Test
    void sceneAndConvertNameTheirOutputsAlike() throws IOException {
        Path text = write(
                "scene.jsonl", run("scene", "torches", "--frames", 1, "-o", "-").out());
        Path binary = folder.resolve("scene.gtrace");

        assertThat(run("convert", text, "-o", binary).status()).isZero();
        assertThat(run("check", binary).out()).contains("ok", "1 frame");
        assertRefused("name one output", "convert", text);
    }

    @Test
    void checkGoesOnPastUnusableTraces() throws IOException {
        write("a.jsonl", START + "{\"call\":\"grNothing\"}");
        write("b.jsonl", START + SWAP);
        write("notes.txt", "not a trace");
        Files.copy(CLEARS, folder.resolve("c.jsonl.gz"));

        Run run = run("check", folder, "missing.jsonl", CLEARS_STREAM);

        assertThat(run.status()).isEqualTo(Exit.UNUSABLE);
        assertThat(run.out()).contains("ok    " + folder.resolve("c.jsonl.gz"));
        assertThat(run.err().lines())
                .containsExactly(
                        "jglide: " + folder.resolve("a.jsonl") + ":5: unknown call 'grNothing'",
                        "jglide: " + folder.resolve("b.jsonl")
                                + ": nothing to check: no expect line applies under voodoo1",
                        "jglide: missing.jsonl: no such file or folder",
                        "jglide: " + CLEARS_STREAM
                                + ": nothing to check: no expect line applies under voodoo1; convert it to a .gtrace file, to which check --update adds checksums");
    }

    @Test
    void anEmptyFolderIsNoPass() {
        assertThat(run("check", folder).status()).isEqualTo(Exit.UNUSABLE);
    }

    @Test
    void replayWritesTheChosenFramesWithWidenedChannels() throws IOException {
        Path trace = write("flat.jsonl", START + SWAP + """
                {"call":"grDitherMode","mode":"GR_DITHER_DISABLE"}
                {"call":"grDepthBufferMode","mode":"GR_DEPTHBUFFER_ZBUFFER"}
                {"call":"grDepthMask","enable":true}
                {"call":"grGammaCorrectionValue","gamma":2}
                {"call":"grBufferClear","color":16285760,"alpha":0,"depth":40000}
                """ + SWAP + SWAP);

        assertThat(run("replay", trace, "--out", folder, "--frames", "1", "--aux")
                        .status())
                .isZero();

        assertThat(files()).containsExactly("flat.1.aux.png", "flat.1.png", "flat.jsonl");
        assertThat(image("flat.1.png").getRGB(639, 479)).isEqualTo(0xFFFF8242);
        assertThat(image("flat.1.aux.png").getRaster().getSample(0, 0, 0)).isEqualTo(40000);

        run("replay", trace, "--out", folder, "--frames", "1", "--gamma");

        assertThat(image("flat.1.png").getRGB(0, 0) & 0xFF).isBetween(0x7C, 0x84);
    }

    @Test
    void aRegisterStreamGivesItsTracesImages() {
        assertThat(run("replay", CLEARS, "-o", folder.resolve("calls"), "--frames", "3-")
                        .status())
                .isZero();
        assertThat(run("replay", CLEARS_STREAM, "-o", folder.resolve("writes"), "--frames", "3-")
                        .status())
                .isZero();

        assertThat(folder.resolve("writes/01-clears.4.png"))
                .hasSameBinaryContentAs(folder.resolve("calls/01-clears.4.png"));
    }

    @Test
    void replaySaysWhenAFrameDoesNotExist() {
        Run run = run("replay", CLEARS, "--out", folder, "--frames", "5");

        assertThat(run.status()).isEqualTo(Exit.UNUSABLE);
        assertThat(run.err()).contains("there is no frame 5: it has 5 frames");
    }

    @Test
    void replayLeavesAFileThatIsInTheWay() throws IOException {
        Path file = write("precious", "text");

        Run run = run("replay", CLEARS, "--out", file);

        assertThat(run.err()).contains(file + ": a file is in the way");
        assertThat(file).hasContent("text");
    }

    @Test
    void validateNamesLineAndCall() throws IOException {
        Path trace = write("unlock.jsonl", START + "{\"call\":\"grLfbUnlock\",\"type\":1,\"buffer\":1}\n".repeat(2));

        Run run = run("replay", trace, "--validate");

        assertThat(run.status()).isEqualTo(Exit.MISMATCH);
        assertThat(run.out()).containsOnlyOnce("no write lock").contains(trace + ":5: call 3 (grLfbUnlock)");
    }

    @Test
    void theBackendsComplaintsNameTheirLine() throws IOException {
        Path trace = write("null.jsonl", START + "{\"call\":\"grFogTable\",\"table\":null}");

        assertThat(run("replay", trace).err()).startsWith(trace + ":5: warning: grFogTable");
    }

    @Test
    void aScaleEnlargesThePicturesAndLeavesTheChecksums() throws IOException {
        assertThat(run("replay", CLEARS, "--frames", 0, "--scale", 3, "-o", folder)
                        .status())
                .isZero();
        assertThat(ImageIO.read(folder.resolve(files().getFirst()).toFile()).getWidth())
                .isEqualTo(3 * 640);
        assertThat(run("check", CLEARS, "--scale", 3).status()).isZero();
    }

    @Test
    void benchPrintsOneJsonLineForEachTrace() {
        Run run = run("bench", CLEARS, CLEARS_STREAM, "--json", "--threads", "1", "--seconds", "0");

        assertThat(run.status()).isZero();
        assertThat(run.out().lines())
                .hasSize(2)
                .allMatch(line -> line.matches(
                        "\\{\"trace\":\".*01-clears.*\",\"threads\":1,\"scale\":1,\"msPerFrame\":[0-9.]+,.*}"));
    }

    @Test
    void benchGivesNoTimeForWrongOrTooFewFrames() throws IOException {
        Run wrong = run("bench", write("wrong.jsonl", START + SWAP + SWAP + WRONG));
        Run single = run("bench", write("single.jsonl", START + SWAP));

        assertThat(List.of(wrong.status(), single.status())).containsExactly(Exit.MISMATCH, Exit.UNUSABLE);
        assertThat(wrong.out() + single.out()).isEmpty();
    }

    @Test
    void badOptionsAreExplained() {
        assertRefused("unknown profile 'x'; use voodoo1 or dosbox-x", "check", CLEARS, "--profile", "x");
        assertRefused("threads must be from 1 to 64, not 0", "check", CLEARS, "--threads", "0");
        assertRefused("--scale must be from 1 to 4, not 5", "check", CLEARS, "--scale", "5");
        assertRefused("cannot draw at a scale of 2", "replay", CLEARS, "--scale", "2", "--backend", "native:x.so");
        assertRefused("unknown backend 'x'; installed: [", "replay", CLEARS, "--backend", "x");
        assertRefused("the range '5-2' ends before it starts", "replay", CLEARS, "--frames", "5-2");
        assertRefused("'a' is no number or range", "replay", CLEARS, "--frames", "1,a");
        assertRefused("Did you mean: jglide check", "chek");
        assertRefused("Commands:");
        assertRefused("threads must be from 1 to 64, not 0", "pixel", CLEARS, "--at", "0,0", "--threads", "0");
        assertRefused("--until-call counts from 0", "replay", CLEARS, "--until-call", "-1");
        assertRefused("--fps needs an animation", "replay", CLEARS, "--fps", "10");
        assertRefused("cannot go to standard output", "replay", CLEARS, "-o", "-");
        assertRefused("the name is empty", "check", "");
    }

    @Test
    void diffPrintsNothingForAMissingFile() {
        Run run = run("diff", CLEARS, "missing");

        assertThat(run.err()).contains("missing: no such file");
        assertThat(run.out()).isEmpty();
    }

    @Test
    void framesAreNamedWithoutACapturesExtension() throws IOException {
        run("replay", write("game.trace", START + SWAP), "--out", folder);

        assertThat(files()).containsExactly("game.0.png", "game.trace");
    }

    private static void assertRefused(String message, Object... arguments) {
        Run run = run(arguments);
        assertThat(run.status()).isEqualTo(Exit.UNUSABLE);
        assertThat(run.err()).contains(message).doesNotContain("Exception");
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private BufferedImage image(String name) throws IOException {
        return ImageIO.read(folder.resolve(name).toFile());
    }

    private List<String> files() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString()).sorted().toList();
        }
    }
}
