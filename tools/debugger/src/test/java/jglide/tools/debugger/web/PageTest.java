package jglide.tools.debugger.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import jglide.api.Profile;
import jglide.tools.debugger.Debugger;
import jglide.tools.debugger.SinglePass;
import jglide.tools.debugger.Source;
import jglide.tools.debugger.Traces;
import jglide.tools.image.Pictures;
import jglide.traces.format.TraceFiles;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** The debugger's page, used as a person would. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class PageTest {
    private static final int RED = 0xFF0000, GREEN = 0x00FF00, BLUE = 0x0000FF;

    private Path folder;
    private Browser page;
    private Debugger debugger;
    private DebugServer server;

    @BeforeAll
    void startBrowser(@TempDir Path temporary) {
        folder = temporary;
        page = new Browser(folder);
    }

    @AfterAll
    void stopBrowser() {
        if (page != null) {
            page.close();
        }
    }

    @AfterEach
    void stopServer() throws IOException {
        String problem = page.text("#problem");
        page.run("location = 'about:blank'");
        server.close();
        debugger.close();
        assertThat(problem).isEmpty();
    }

    @Test
    void stepsByCallDrawAndFrameAndKeepsItsPlaceInTheAddress() throws IOException {
        open(Traces.TERRAIN, "");
        long start = debugger.index().firstCall(1), clear = debugger.index().search(1, "grBufferClear")[0];
        expectCall(start - 1);
        page.press(Keys.RIGHT);
        expectCall(start);
        page.pressWithShift(Keys.RIGHT);
        expectCall(debugger.index().search(1, "grDrawTriangle")[0]);
        page.click("[data-step='draw,-1']");
        expectCall(clear);
        page.press(Keys.PAGE_DOWN);
        expectCall(debugger.index().firstCall(3) - 1);
        page.click(".frame[title='Frame 5']");
        long place = debugger.index().firstCall(6) - 1;
        page.await(() -> page.run("return location.hash").equals("#call=" + place), () -> "the address is stale");
        page.await(
                () -> page.run("return [...document.querySelectorAll('.frame img')].every(i => i.naturalWidth)")
                        .equals(true),
                () -> "no thumbnails");
        page.click("#play");
        page.awaitText("#frame", "23");
        page.awaitText("#play", "Play");
    }

    @Test
    void showsBuffersAndOverlaysAfterAnyCall() throws IOException {
        open(Traces.small(folder), "#call=" + Traces.CLEAR);
        assertThat(page.colorAt(120, 120)).isEqualTo(BLUE);
        page.press(Keys.DOWN);
        expectCall(Traces.RED);
        assertThat(page.colorAt(120, 120)).isEqualTo(RED);
        assertThat(page.colorAt(100, 200) >> 8 & 255).as("the outline's green").isGreaterThan(100);
        page.pointAt(120, 120).perform();
        assertThat(page.text("#hover")).contains("0xF800 (31, 0, 0)", "depth 0x0064");
        page.press(Keys.END);
        page.choose("overdraw");
        page.pointAt(120, 120).perform();
        assertThat(page.text("#hover")).endsWith("count 2");
        page.choose("depthfail");
        page.pointAt(120, 120).perform();
        assertThat(page.text("#hover")).endsWith("count 1");
        page.choose("depthfail");
        page.choose("depth");
        assertThat(List.of(page.colorAt(120, 120), page.colorAt(9, 9))).containsExactly(0, 0xFFFFFF);
        page.choose("on");
        assertThat(page.colorAt(100, 200)).as("the wireframe").isNotZero();
        page.choose("alpha");
        assertThat(page.colorAt(120, 120)).isEqualTo(0x646464);
        page.choose("color");
        page.pointAt(120, 120).clickAndHold().moveByOffset(200, 0).release().perform();
        assertThat(List.of(page.colorAt(320, 120), page.colorAt(220, 120))).containsExactly(RED, BLUE);
        page.press("+");
        assertThat(page.text("#zoom")).isEqualTo("200%");
    }

    @Test
    void showsStateTexturesAndEveryValueOfAPixel() throws IOException {
        open(Traces.TERRAIN, "#call=3000&at=330,330&tab=pixel");
        page.click(".event[open] .link");
        assertThat(page.text(".event[open]"))
                .contains("reciprocal", "weights", "texel", "filtered", "Combine", "Fog", "dithered", "Stored");
        page.click("#theme");
        page.screenshot("pixel");
        page.click("#theme");
        page.choose("call");
        assertThat(page.text("#panel")).contains("sorted", "TMU 0 S/W", "d/dx");
        page.choose("on");
        page.screenshot("call");
        page.choose("on");
        page.run(
                "location.hash = 'tab=state&heat=overdraw&call=' + arguments[0]",
                debugger.index().search(4, "guColorCombineFunction ITRGB")[0]);
        page.awaitText("#panel .changed", "texture.rgb × iterated.rgb");
        assertThat(page.text("#panel"))
                .contains("GR_DEPTHBUFFER_WBUFFER", "(fogColor − combined.rgb) × fogTable(w) + combined.rgb");
        page.screenshot("state");
        page.press(Keys.END);
        page.choose("registers");
        assertThat(page.text("#panel")).contains("fbzColorPath", "color combine: factor select", "TMU 0 tLOD");
        page.screenshot("registers");
        page.choose("overdraw");
        page.choose("depth");
        page.choose("textures");
        assertThat(page.text("#panel")).contains("64×64", "GR_TEXFMT_P_8", "256 entries", "of 2048 KB hold data");
        assertThat(page.count(".plot i")).isEqualTo(64);
        page.screenshot("textures");
    }

    @Test
    void aClickListsWhatCoveredThePixelAndNotesStayText() throws IOException {
        open(Traces.small(folder), "#call=" + Traces.RED);
        assertThat(page.text(".note")).startsWith("<img src=x");
        assertThat(page.count("#panel img, #calls img")).isZero();
        page.pointAt(120, 120).click().perform();
        page.awaitText("#final", "0xF800");
        assertThat(page.text(".event .badge")).endsWith("passed\npassed\nfailed depth test\nculled");
    }

    @Test
    void editsAreDrawnComparedAndSaved() throws IOException {
        open(Traces.small(folder), "#tab=whatif&call=" + Traces.RED);
        page.click("#off");
        page.awaitText("#differences", "pixels differ");
        assertThat(page.colorAt(120, 120)).isEqualTo(BLUE);
        page.click("#restore");
        page.awaitText("#differences", "No pixel differs");
        String call = page.text("#arguments");
        apply(call.replace("\"r\"", "\"red\""));
        page.awaitText("#edit-problem", "red");
        apply(call.replace("\"r\"", "\"g\""));
        page.awaitText("#differences", "pixels differ");
        assertThat(page.colorAt(120, 120)).isEqualTo(GREEN);
        page.choose("difference");
        assertThat(page.colorAt(120, 120)).isEqualTo(0xFF2BD6);
        page.screenshot("whatif");
        page.click("#save");
        Path saved = folder.resolve("small-edited.gtrace");
        page.await(() -> saved.toFile().length() > 0, () -> "nothing was downloaded");
        assertThat(SinglePass.history(Source.of(saved), Profile.VOODOO1, 0, 120, 120)
                        .result()
                        .rgb())
                .isEqualTo(GREEN);
    }

    @Test
    void aDifferenceFromAScreenshotOpensItsHistory() throws IOException {
        Path trace = Traces.small(folder), file = folder.resolve("screenshot.png");
        SinglePass.picture(Source.of(trace), Profile.VOODOO1, Traces.SWAP, display -> {
            BufferedImage image = Pictures.color(display);
            image.setRGB(130, 140, GREEN);
            ImageIO.write(image, "png", file.toFile());
        });
        open(trace, "");
        page.choose("screenshot");
        page.find("#screenshot").sendKeys(file.toString());
        page.awaitText("#differences", "1 pixel differs");
        page.click("#next-difference");
        assertThat(page.text(".result")).contains("Pixel 130,140", "0xF800", "0x07E0 (0, 63, 0): screenshot");
    }

    @Test
    void theOtherProfilesValuesAreMarked() throws IOException {
        open(Traces.FEATURES.resolve("05-texture-formats.jsonl.gz"), "");
        page.choose("profile");
        page.awaitText("#differences", "pixels differ");
        page.click("#next-difference");
        assertThat(page.text(".event .changed")).contains("dosbox-x: clipped");
        page.choose("this");
        for (int i = 0; i < 6; i++) {
            page.press("+");
        }
        page.screenshot("compare");
    }

    @Test
    void aRegisterStreamStepsByTriangle() throws IOException {
        open(Traces.FEATURES.resolve("registers/07-mipmaps.vood.gz"), "");
        page.press(Keys.LEFT);
        page.awaitText(".call[aria-selected=true]", "triangleCMD");
        assertThat(page.text("#panel")).contains("d/dx", "triangleCMD");
        page.choose("textures");
        page.screenshot("stream");
    }

    @Test
    void theSearchCoversAllFramesAndGoesRound() throws IOException {
        open(Traces.TERRAIN, "");
        expectCall(debugger.index().firstCall(1) - 1);
        page.click(".frame[title='Frame 5']");
        expectCall(debugger.index().firstCall(6) - 1);
        page.press("/");
        page.press("grbufferswap");
        page.press(Keys.ENTER);
        expectCall(debugger.index().firstCall(7) - 1);
        page.await(() -> page.text("#found").equals("24 found"), () -> page.text("#found"));
        page.awaitText("#calls", "frame 0");
        page.screenshot("search");
        page.click(".frame[title='Frame 0']");
        expectCall(debugger.index().firstCall(1) - 1);
        page.press("/");
        page.pressWithShift(Keys.ENTER);
        page.awaitText("#frame", "23");
    }

    @Test
    void aHundredThousandCallsHaveFewElementsAndCanBeSearched() throws IOException {
        String calls = IntStream.range(0, 100_000)
                .mapToObj(i -> "{\"call\":\"grFogColorValue\",\"color\":" + i + "}\n")
                .collect(Collectors.joining());
        open(Files.writeString(folder.resolve("long.jsonl"), Traces.START + calls), "");
        expectCall(100_002);
        page.run("document.getElementById('calls').scrollTop = 22 * 50000");
        page.awaitText("#calls", "50010");
        assertThat(page.count(".call")).isLessThan(100);
        page.press("/");
        page.press("color 0x00012345");
        page.awaitText("#found", "1 found");
        page.press(Keys.ENTER);
        expectCall(3 + 0x12345);
    }

    @Test
    void theFirstFrameShowsWhileTheRestIsStillToCome() throws IOException {
        try (PipedOutputStream writer = new PipedOutputStream()) {
            InputStream pipe = new PipedInputStream(writer, 1 << 16);
            writer.write(Files.readAllBytes(Traces.small(folder)));
            debugger = Debugger.open(new Source("pipe", () -> TraceFiles.open(pipe, "pipe")), Profile.VOODOO1);
            server = new DebugServer(debugger, 0);
            page.open(server.address().toString());
            assertThat(page.colorAt(120, 120)).isEqualTo(RED);
            assertThat(page.text("#progress")).startsWith("Indexing");
            writer.write("{\"call\":\"grBufferSwap\",\"interval\":0}\n".getBytes(StandardCharsets.UTF_8));
        }
        page.await(() -> page.text("#progress").equals("2 frames, 13 calls"), () -> page.text("#progress"));
    }

    @Test
    void aBookmarkWorksOnceTheBrowserHasTheToken() throws IOException {
        open(Traces.small(folder), "");
        String bookmark = server.address().resolve("/#call=" + Traces.RED).toString();
        assertThat(page.run("localStorage.clear(); return location.search")).isEqualTo("");
        page.run("location.reload()");
        page.awaitText("#problem", "the whole address that jglide debug printed");

        page.open(server.addressForOneVisit().toString());
        page.run("location = 'about:blank'");
        page.open(bookmark);
        expectCall(Traces.RED);
    }

    private void open(Path trace, String place) throws IOException {
        debugger = Debugger.open(Source.of(trace), Profile.VOODOO1);
        debugger.index().await(Integer.MAX_VALUE);
        server = new DebugServer(debugger, 0);
        page.open(server.address() + place);
    }

    private void expectCall(long call) {
        page.await(
                () -> page.text(".call[aria-selected=true] .number").equals(Long.toString(call)),
                () -> "at call " + page.text("#call") + ", not " + call);
    }

    private void apply(String call) {
        page.run("document.getElementById('arguments').value = arguments[0]", call);
        page.click("#apply");
    }
}
