package jglide.tools.debugger.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import jglide.api.Profile;
import jglide.tools.debugger.Debugger;
import jglide.tools.debugger.Source;
import jglide.tools.debugger.TraceIndex;
import jglide.tools.debugger.Traces;
import jglide.traces.format.TraceFiles;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** Moving about a trace on the page. */
class NavigationPageTest extends PageFixture {
    @Test
    void stepsByCallDrawAndFrame() throws IOException {
        open(Traces.walls(folder), "");
        TraceIndex index = debugger.index();
        expectCall(index.lastCall(0));
        page.press(Keys.RIGHT);
        expectCall(index.firstCall(1));
        page.pressWithShift(Keys.RIGHT);
        expectCall(find(1, "grDrawTriangle")[0]);
        page.press(Keys.PAGE_DOWN);
        expectCall(index.lastCall(2));
        page.click(".frame[title='Frame 1']");
        page.awaitAddress("#call=" + index.lastCall(1));
        page.click("#frame-start");
        expectCall(index.firstCall(1));
        page.await(() -> page.number("+[...document.images].every(i => i.naturalWidth)") == 1, () -> "no thumbnails");
        page.click("#play");
        expectCall(index.lastCall(2));
    }

    @Test
    void callsAreFoldedIntoBatchesWithoutRepeatedState() throws IOException {
        serve(Traces.walls(folder));
        visit("#call=" + debugger.index().lastCall(1));
        long[] draws = find(1, "grDrawTriangle");
        page.awaitText(".batch", "2 draws texture, blend ONE/ZERO\n1 draw texture, blend DST_COLOR/ZERO\nswap");
        assertThat(page.count(".batch .preview")).isEqualTo(2);
        page.click(".batch.draw");
        expectCall(draws[0]);
        assertThat(page.text(".call .number")).doesNotContain(Long.toString(draws[0] + 1));
        page.press(Keys.DOWN);
        expectCall(draws[1]);
        page.click("[data-toggle=repeats]");
        page.awaitText(".call.repeat", draws[0] + 1 + "grTexSource");
        page.click(".batch.draw");
        page.await(() -> !page.text(".call .number").contains(Long.toString(draws[0])), () -> "it stays open");
    }

    @Test
    void theChartShowsEachFigureAndLeadsToAFrame() throws IOException {
        open(Traces.walls(folder), "");
        assertThat(page.text("#figures")).isEqualTo("0: 3 triangles");
        page.choose("textureBytes");
        page.awaitText("#figures", "256 bytes");
        page.click("#chart");
        expectCall(debugger.index().lastCall(2));
    }

    @Test
    void backAndForwardUndoJumpsAndZoomSurvivesAReload() throws IOException {
        open(Traces.walls(folder), "");
        long first = debugger.index().lastCall(0), last = debugger.index().lastCall(2);
        page.click(".frame[title='Frame 2']");
        page.press(Keys.LEFT);
        expectCall(last - 1);
        page.click(".frame[title='Frame 1']");
        page.navigate().back();
        expectCall(last - 1);
        page.navigate().back();
        expectCall(first);
        page.navigate().forward();
        expectCall(last - 1);

        page.pointAt(120, 120).clickAndHold().moveByOffset(200, 0).release().perform();
        page.press("+");
        page.awaitAddress("zoom=2,120,240");
        page.navigate().refresh();
        page.awaitText("#zoom", "200%");
    }

    @Test
    void theStepKeysWorkAfterABoxOrAMenu() throws IOException {
        open(Traces.walls(folder), "");
        page.type("#frame", "1" + Keys.ENTER);
        long swap = debugger.index().lastCall(1);
        expectCall(swap);
        page.press(Keys.LEFT);
        expectCall(swap - 1);
        page.choose("front");
        page.press(Keys.RIGHT);
        expectCall(swap);
    }

    @Test
    void aSearchOpensNearTheCurrentCallGoesRoundAndEndsWithEscape() throws IOException {
        serve(Traces.TERRAIN);
        long start = debugger.index().firstCall(23);
        visit("#call=" + start);
        page.press("/");
        page.press("grtexsource");
        page.await(() -> page.text("#found").endsWith(" found"), () -> page.text("#found"));
        page.awaitText("#calls", find(23, "grTexSource")[0] + "frame 23");
        page.press(Keys.ESCAPE);
        page.awaitText("#found", "calls");
        assertThat(page.text("#search") + page.text(".call .place")).isEmpty();

        page.press("/");
        page.press("grbufferswap" + Keys.ENTER);
        expectCall(debugger.index().lastCall(23));
        page.press(Keys.ENTER);
        expectCall(debugger.index().lastCall(0));
        page.press(Keys.RIGHT);
        page.awaitText("#frame", "1");
    }

    @Test
    void aHundredThousandCallsHaveFewElements() throws IOException {
        String calls = IntStream.range(0, 100_000)
                .mapToObj(i -> "{\"call\":\"grFogColorValue\",\"color\":" + i + "}\n")
                .collect(Collectors.joining());
        open(Files.writeString(folder.resolve("long.jsonl"), Traces.START + calls), "");
        expectCall(100_002);
        page.run("document.getElementById('calls').scrollTop = 22 * 50000");
        page.awaitText("#calls", "50010");
        assertThat(page.count(".call")).isLessThan(100);
    }

    @Test
    void theFirstFrameShowsWhileTheRestIsStillToCome() throws IOException {
        try (PipedOutputStream writer = new PipedOutputStream()) {
            InputStream pipe = new PipedInputStream(writer, 1 << 16);
            writer.write(Files.readAllBytes(Traces.small(folder)));
            debugger = Debugger.open(new Source("pipe", () -> TraceFiles.open(pipe, "pipe")), Profile.VOODOO1);
            server = new DebugServer(debugger, 0);
            visit("");
            assertThat(page.colorAt(120, 120)).isEqualTo(RED);
            assertThat(page.text("#progress")).startsWith("Indexing");
            writer.write(Traces.SWAP_CALL.getBytes(StandardCharsets.UTF_8));
        }
        page.await(() -> page.text("#progress").equals("2 frames, 13 calls"), () -> page.text("#progress"));
    }

    @Test
    void aBookmarkWorksOnceTheBrowserHasTheToken() throws IOException {
        open(Traces.small(folder), "");
        String bookmark = server.address().resolve("/#call=" + Traces.RED).toString();
        assertThat(page.run("localStorage.clear(); return location.search")).isEqualTo("");
        page.navigate().refresh();
        page.awaitText("#problem", "the whole address that jglide debug printed");

        page.open(server.addressForOneVisit().toString());
        page.leave();
        page.open(bookmark);
        expectCall(Traces.RED);
    }

    @Test
    void thePageSaysThatTheServerHasGoneForAsLongAsItHas() throws IOException {
        open(Traces.small(folder), "");
        page.run("window.realFetch = fetch; window.fetch = () => Promise.reject(new TypeError())");
        page.awaitText("#problem", "does not answer");
        page.choose("state");
        assertThat(page.text("#problem")).contains("does not answer");
        page.run("window.fetch = window.realFetch");
        page.await(() -> page.text("#problem").isEmpty(), () -> "it does not recover");

        server.close();
        page.awaitText("#problem", "does not answer");
        server = new DebugServer(debugger, server.address().getPort());
        page.awaitText("#problem", "its token is new");
        visit("");
    }
}
