package jglide.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.jr.ob.JSON;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import jglide.tools.console.Exit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;

class TraceCommandsTest {
    private static final String START = """
            {"format":"glide-trace","version":1,"board":{"frameBufferMB":2,"tmus":1,"textureMB":2},"game":{"v":1.50}}
            {"call":"grGlideInit"}
            {"call":"grSstWinOpen","window":0,"resolution":"GR_RESOLUTION_320x200","refresh":"GR_REFRESH_60Hz",\
            "colorFormat":"GR_COLORFORMAT_ARGB","origin":"GR_ORIGIN_UPPER_LEFT","colorBuffers":2,"auxBuffers":1}
            """;
    private static final String SWAP = "{\"call\":\"grBufferSwap\",\"interval\":0}\n";

    /** It reaches the right edge, whose last column the profiles differ in. */
    private static final String TRIANGLE = """
            {"call":"grDrawTriangle","a":{"x":300,"y":10,"r":255},"b":{"x":400,"y":10,"r":255},"c":{"x":300,"y":110,"r":255}}
            """;

    private static final String THREE_FRAMES =
            START + clear(0x0000FF) + SWAP + clear(0) + TRIANGLE + SWAP + clear(0x00FF00) + SWAP;

    @TempDir
    private Path folder;

    private Path trace;
    private byte[] stdin = {};

    @BeforeEach
    void writeTrace() throws IOException {
        trace = write("game.jsonl", THREE_FRAMES);
    }

    @Test
    void convertLosesNothingBetweenFormatsAndPipes() throws IOException {
        assertThat(run("convert", trace, path("a.gtrace")).out()).startsWith("Wrote 3 frames");
        run("convert", path("a.gtrace"), path("b.jsonl.gz"));
        stdin = Files.readAllBytes(path("b.jsonl.gz"));

        assertThat(run("convert", "-", "-")).isEqualTo(new Run(0, THREE_FRAMES, ""));
    }

    @Test
    void noCommandOverwritesItsInputOrLeavesHalfAnOutput() throws IOException {
        Path link = Files.createSymbolicLink(path("link.jsonl"), trace);
        Path broken = write("broken.jsonl", THREE_FRAMES + "{\"call\":"), old = write("old.gtrace", "old");

        assertThat(run("convert", trace, link).err()).contains("this is the input");
        assertThat(run("trim", trace, "--frames", 1, "-o", link).err()).contains("this is the input");
        assertThat(run("convert", broken, old).err()).contains("broken.jsonl:11: the file is cut off");
        assertThat(run("trim", trace, "--frames", 3, "-o", old).err()).contains("there is no frame 3");
        assertThat(run("check", "--update", broken).status()).isEqualTo(Exit.UNUSABLE);
        assertThat(run("replay", broken, "-o", path("a.gif")).status()).isEqualTo(Exit.UNUSABLE);
        assertThat(run("convert", trace, path("a.txt")).err()).contains("or give --format");

        assertThat(trace).hasContent(THREE_FRAMES);
        assertThat(old).hasContent("old");
        assertThat(folder.toFile().list())
                .containsExactlyInAnyOrder("game.jsonl", "link.jsonl", "broken.jsonl", "old.gtrace");
    }

    @Test
    void dumpNamesConstantsAndKeepsNotesHarmless() throws IOException {
        Path more = write(
                "more.jsonl",
                START + SWAP + "{\"note\":\"a\\u001b[2J\\nb\"}\n{\"call\":\"grFogMode\",\"mode\":514}\n" + TRIANGLE
                        + SWAP + "{\"expect\":{\"aux\":\"0000002a\"}}\n" + SWAP);

        assertThat(run("dump", more, "--frames", 1).out()).isEqualTo("""
                // frame 1
                // note: a?[2J?b
                3 grFogMode(mode = GR_FOG_WITH_TABLE | GR_FOG_ADD2)
                4 grDrawTriangle(a = {x = 300, y = 10, r = 255}, b = {x = 400, y = 10, r = 255}, c = {x = 300, y = 110, r = 255})
                5 grBufferSwap(interval = 0)
                // expect aux = 0000002a
                """);
        assertThat(run("dump", more, "--calls", "0,6-").out())
                .isEqualTo("// frame 0\n0 grGlideInit()\n// frame 2\n6 grBufferSwap(interval = 0)\n");
        assertThat(run("dump", more, "--calls", 7).err()).contains("there is no call 7: it has 7 calls");
    }

    @Test
    void infoCounts() {
        assertThat(run("info", trace).out())
                .contains("320x200", "frames        3", "triangles     1", "3  grBufferClear");
        assertThat(run("info", trace, "--json").out())
                .startsWith("{\"board\":{")
                .contains("\"frames\":3", "\"states\":1", "\"grDrawTriangle\":1");
    }

    @Test
    void infoListsEachFrame() throws IOException {
        List<Object> frames =
                JSON.std.listFrom(run("info", trace, "--per-frame", "--json").out());

        assertThat(frames).extracting("triangles").containsExactly(0, 1, 0);
        assertThat(frames).extracting("calls").containsExactly(4, 3, 2);
        assertThat(run("info", trace, "--per-frame").out().lines())
                .hasSize(4)
                .last()
                .asString()
                .matches(" +2 +2 +0 +0 +0 +64000");
        assertThat(JSON.std.listFrom(run("info", write("none.jsonl", START), "--per-frame", "--json")
                        .out()))
                .isEmpty();
    }

    @Test
    void aTrimmedFramePassesCheckAndShowsTheSamePicture() {
        run("replay", trace, "-o", path("shots"));

        assertThat(run("trim", trace, "--frames", 1, "-o", path("one.gtrace")).status())
                .isZero();

        assertThat(run("check", path("one.gtrace")).out()).contains(": 1 frame, 1 expectation");
        assertThat(run("check", path("one.gtrace"), "--against", path("shots/game.1.png"))
                        .out())
                .contains("frame 0 matches");
    }

    @Test
    void diffFindsTheCallsAndTheFirstPixel() throws IOException {
        Path other = write(
                "other.jsonl",
                THREE_FRAMES.replace(
                        TRIANGLE, "{\"call\":\"grSstIdle\"}\n" + TRIANGLE.replace("\"r\":255", "\"g\":255")));

        Run run = run("diff", trace, other);

        assertThat(run.status()).isEqualTo(Exit.MISMATCH);
        assertThat(run.out())
                .contains(
                        "@@ frame 1\n-5 grDrawTriangle",
                        "+5 grSstIdle()\n+6 grDrawTriangle",
                        "1 only in A, 2 only in B",
                        "1 of 3 frames differ",
                        "frame 1, at call 5",
                        "first at 300,10: 0xf800");
        assertThat(run("diff", trace, write("same.jsonl", THREE_FRAMES)).status())
                .isZero();
    }

    @Test
    void diffOfOneTraceComparesTheProfiles() {
        assertThat(run("diff", trace).out()).contains("under dosbox-x", "frame 1, at call 5", "first at 319,10");
        assertThat(run("diff", trace, "--frames", "0,2").status()).isZero();
        assertThat(run("diff", trace, "--frames", "0,9").err()).contains("there is no frame 9: it has 3 frames");
    }

    @Test
    void aTraceThatIsCutOffGetsOneWarning() throws IOException {
        Path binary = folder.resolve("cut.gtrace");
        run("convert", trace, binary);
        byte[] whole = Files.readAllBytes(binary);
        Files.write(binary, Arrays.copyOf(whole, whole.length - 1));

        assertThat(run("diff", binary).err()).containsOnlyOnce("cut off");
        assertThat(run("info", binary, "--per-frame").err()).containsOnlyOnce("cut off");
    }

    @Test
    void updateWritesAndRenewsOneProfilesExpectations() throws IOException {
        assertThat(run("check", "--update", trace).out()).contains("3 expectations added and 0 renewed");
        run("check", "--update", trace, "--profile", "dosbox-x");
        Files.writeString(trace, Files.readString(trace).replace("\"color\":255", "\"color\":128"));
        assertThat(run("check", trace).status()).isEqualTo(Exit.MISMATCH);

        assertThat(run("check", "--update", trace).out()).contains("0 expectations added and 1 renewed");

        assertThat(run("check", trace).status()).isZero();
        assertThat(run("check", trace, "--profile", "dosbox-x").out()).contains("1 of 3 expectations failed");
        assertThat(run("check", "--update", trace).out()).contains("nothing to update");
        assertThat(trace).content().startsWith(START);
    }

    @Test
    void screenshotsAreComparedExactlyOrWithinATolerance() throws IOException {
        Path shots = path("shots"), shot = shots.resolve("game.2.png");
        run("replay", trace, "-o", shots, "--aux");
        assertThat(run("check", trace, "--against", shots).out()).contains(": 3 images");
        BufferedImage image = ImageIO.read(shot.toFile());
        image.setRGB(7, 9, 0x00FC00);
        ImageIO.write(image, "png", shot.toFile());

        assertThat(run("check", trace, "--against", shots).out())
                .contains("frame 2: differs from", "1 pixel, by up to 3", "at 7,9, is #00ff00, expected #00fc00");
        assertThat(run("check", trace, "--against", shot, "--tolerance", 2).status())
                .isEqualTo(Exit.MISMATCH);
        assertThat(run("check", trace, "--against", shot, "--tolerance", 3).status())
                .isZero();
        assertThat(run("check", trace, "--against", Files.copy(shot, path("grab.png")))
                        .out())
                .contains("the nearest is frame 2");
        assertThat(run("check", trace, "--against", trace).err()).contains("this is not a PNG, TGA");
        Files.copy(shot, shots.resolve("game.3.png"));
        assertThat(run("check", trace, "--against", shots).err()).contains("has no frame 3");
    }

    @Test
    void diffGivesEachFramesCountAndBoxAndIgnoresRegions() throws IOException {
        Run run = run("diff", trace, "-o", path("diff"));

        assertThat(run.out()).containsPattern("\nframe 1: (\\d+) pixels within 319,10,1,\\1\n");
        assertThat(path("diff").toFile().list()).containsExactly("game.1.diff.png");
        assertThat(ImageIO.read(path("diff/game.1.diff.png").toFile()).getRGB(319, 10))
                .isEqualTo(0xFFFF0000);
        assertThat(run("diff", trace, "--ignore", "319,0,1,20").out()).contains("within 319,20,1,", "first at 319,20");
        assertThat(run("diff", trace, "--ignore", "319,0,1,20", "--ignore", "300,20,99,999")
                        .status())
                .isZero();
        assertThat(run("diff", trace, "--ignore", "1,2,3").err()).contains("a region is X,Y,WIDTH,HEIGHT");
    }

    @Test
    void countedScreenshotsAreMatchedToTheirFrames() throws IOException {
        run("replay", trace, "-o", path("frames"));
        Files.createDirectory(path("shots"));
        BufferedImage large = new BufferedImage(640, 400, BufferedImage.TYPE_3BYTE_BGR);
        BufferedImage last = ImageIO.read(path("frames/game.2.png").toFile());
        for (int i = 0; i < 640 * 400; i++) {
            large.setRGB(i % 640, i / 640, last.getRGB(i % 640 / 2, i / 640 / 2));
        }
        ImageIO.write(large, "tga", path("shots/game_000.tga").toFile());
        large.setRGB(21, 41, 0);
        ImageIO.write(large, "bmp", path("shots/game_001.BMP").toFile());

        assertThat(run("check", trace, "--against", path("shots")).out())
                .contains(
                        "frame 2 matches",
                        "frame 2: differs from",
                        "1 pixel, by up to 255, within 10,20,1,1",
                        "1 of 2 images failed");
        assertThat(run("check", trace, "--against", path("shots"), "--ignore", "10,20,1,1")
                        .status())
                .isZero();
    }

    @Test
    void inADumpOfFramesAStaleFrameFails() throws IOException {
        run("replay", trace, "-o", path("frames"));
        Files.createDirectory(path("dump"));
        for (int frame = 0; frame < 3; frame++) {
            Files.copy(path("frames/game." + Math.min(frame, 1) + ".png"), path("dump/shot_000" + frame + ".png"));
        }

        assertThat(run("check", trace, "--against", path("dump")).out())
                .contains("frame 2: differs from", "1 of 3 images failed");
        assertThat(run("check", trace, "--against", path("dump"), "--frames", "0-1")
                        .out())
                .contains(": 2 images");
    }

    @Test
    void aReportShowsTheThreePicturesAndKeepsNamesAsText() throws Exception {
        run("check", "--update", trace, "--profile", "dosbox-x");
        write("<b>&.jsonl", Files.readString(trace).replace(",\"profile\":\"dosbox-x\"", ""));
        run("check", "--update", trace);
        write("z.jsonl", "nonsense");

        Run run = run("check", folder, "--report", path("report"), "--jobs", 3);

        assertThat(run.out()).containsSubsequence("FAIL  ", "ok    ", "1 of 3 traces pass");
        String page = Files.readString(path("report/index.html"));
        assertThat(page.split("data:image/png;base64,", -1)).hasSize(4);
        assertThat(page).contains("&lt;b&gt;&amp;.jsonl").doesNotContain("<b>&", "http:", "https:");
        Element suite = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(path("report/junit.xml").toFile())
                .getDocumentElement();
        assertThat(Stream.of("tests", "failures", "errors").map(suite::getAttribute))
                .containsExactly("3", "1", "1");
    }

    @Test
    void replayWritesAnimations() throws IOException {
        run("replay", trace, "-o", path("a.gif"));
        run("replay", trace, "-o", path("a.apng"), "--frames", "1-");

        ImageReader gif = ImageIO.getImageReadersByFormatName("gif").next();
        try (ImageInputStream in = ImageIO.createImageInputStream(path("a.gif").toFile())) {
            gif.setInput(in);
            assertThat(gif.getNumImages(true)).isEqualTo(3);
            assertThat(List.of(
                            gif.read(0).getRGB(305, 20),
                            gif.read(1).getRGB(305, 20),
                            gif.read(2).getRGB(305, 20)))
                    .containsExactly(0xFF0000FF, 0xFFFF0000, 0xFF00FF00);
        }
        String threeHundredths = "!\u00F9\4\0\3\0";
        assertThat(Files.readString(path("a.gif"), StandardCharsets.ISO_8859_1))
                .containsSubsequence(threeHundredths, threeHundredths, threeHundredths)
                .containsOnlyOnce("NETSCAPE2.0");
        assertThat(ImageIO.read(path("a.apng").toFile()).getRGB(305, 20)).isEqualTo(0xFFFF0000);
        assertThat(Files.readString(path("a.apng"), StandardCharsets.ISO_8859_1))
                .containsSubsequence("acTL\0\0\0\2", "fcTL", "IDAT", "fcTL", "fdAT", "IEND");
    }

    private static String clear(int color) {
        return "{\"call\":\"grBufferClear\",\"color\":" + color + ",\"alpha\":0,\"depth\":0}\n";
    }

    private Run run(Object... arguments) {
        return Run.withInput(stdin, arguments);
    }

    private Path path(String name) {
        return folder.resolve(name);
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(path(name), text);
    }
}
