package jglide.tools.debugger.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import jglide.tools.debugger.Traces;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** What the picture and the panels show. */
class PanelsPageTest extends PageFixture {
    @Test
    void showsBuffersAndOverlaysAfterAnyCall() throws IOException {
        open(Traces.small(folder), "#call=" + Traces.CLEAR);
        assertThat(page.colorAt(120, 120)).isEqualTo(BLUE);
        page.press(Keys.DOWN);
        expectCall(Traces.RED);
        assertThat(page.colorAt(120, 120)).isEqualTo(RED);
        assertThat(page.colorAt(100, 200) >> 8 & 255).as("the outline's green").isGreaterThan(100);
        page.pointAt(120, 120).perform();
        page.awaitText("#hover", "0xF800 (31, 0, 0)  depth 0x0064");
        page.press(Keys.END);
        page.choose("depthfail");
        page.pointAt(120, 120).perform();
        page.awaitText("#hover", "count 1");
        page.choose("depthfail");
        page.choose("aux");
        assertThat(List.of(page.colorAt(120, 120), page.colorAt(9, 9))).containsExactly(0, 0xFFFFFF);
        page.click("[data-toggle=wire]");
        assertThat(page.colorAt(100, 200)).as("the wireframe").isNotZero();
    }

    @Test
    void overdrawNamesItsMaximum() throws IOException {
        open(write((Traces.triangle("r", 0) + "\n").repeat(300)), "#heat=overdraw");
        assertThat(page.run("return document.getElementById('legend').title"))
                .asString()
                .contains("to 300 (white)");
    }

    @Test
    void aWriteToTheFrontBufferIsShownThereWithItsOutline() throws IOException {
        byte[] white = new byte[2 * 100 * 100];
        Arrays.fill(white, (byte) -1);
        open(write("""
                {"call":"grLfbWriteRegion","buffer":"GR_BUFFER_FRONTBUFFER","x":100,"y":100,\
                "format":"GR_LFB_SRC_FMT_565","width":100,"height":100,"stride":200,"data":"%s"}
                """.formatted(Traces.base64(white))), "");
        assertThat(page.colorAt(150, 150)).isEqualTo(0xFFFFFF);
        assertThat(page.colorAt(200, 150) >> 16).as("the outline's red").isGreaterThan(100);
        page.choose("back");
        assertThat(List.of(page.colorAt(150, 150), page.colorAt(200, 150))).containsOnly(0);
    }

    @Test
    void anAlphaBufferIsCalledSoAfterItsMaskIsOff() throws IOException {
        open(write("""
                {"call":"grColorMask","rgb":true,"alpha":true}
                {"call":"grBufferClear","color":0,"alpha":100,"depth":0}
                {"call":"grColorMask","rgb":true,"alpha":false}
                """), "#view=aux&tab=pixel&at=9,9");
        assertThat(page.text("#aux")).isEqualTo("Alpha");
        assertThat(page.colorAt(120, 120)).isEqualTo(0x646464);
        assertThat(page.text("#panel")).contains("alpha 0x0064").doesNotContain("depth 0x");
    }

    @Test
    void theGalleryLeadsToATexturesDrawsAndSavesIt() throws IOException {
        open(Traces.walls(folder), "#tab=textures&call=2");
        assertThat(page.text("#panel")).contains("No texture is selected", "0 textures");
        page.press(Keys.END);
        page.awaitText("#panel", "2 textures in 256 bytes");
        page.click(".tile");
        page.awaitText(".frames-using", "0–2");
        page.click(".save-texture");
        assertThat(ImageIO.read(downloaded("tmu0-0x000000-8x8.png").toFile()).getRGB(7, 7))
                .isEqualTo(0xFF848284);
        page.click(".draws-using .link");
        expectCall(find(0, "grDrawTriangle")[0]);
        page.screenshot("textures");

        visit("#call=" + find(0, "grTexDownloadMipMap")[1]);
        assertThat(page.text("#panel")).contains("8×8 GR_TEXFMT_RGB_565 at 0x000080");
        page.await(() -> page.number("document.querySelector('.texels').naturalWidth") == 8, () -> "no texels");
    }

    @Test
    void aClickListsWhatCoveredThePixelWithEachChange() throws IOException {
        open(Traces.small(folder), "#call=" + Traces.RED);
        assertThat(page.text(".note")).startsWith("<img src=x");
        assertThat(page.count("#panel img, #calls img")).isZero();
        page.pointAt(120, 120).click().perform();
        page.awaitText(".result", "at the end of frame 0");
        assertThat(page.text(".event .value, .event .change, .event .badge"))
                .endsWith("31 0 0\n+31 +0 −31\nfailed depth test\nculled");
        page.click(".event:nth-last-child(2)");
        expectCall(Traces.HIDDEN);
        page.awaitText("#readings", "200 < stored 100: fails");
    }

    @Test
    void noNumberOrConstantBreaksOrIsCutOffAt1280By720() throws IOException {
        page.resize(1280, 720);
        try {
            open(Traces.TERRAIN, "#call=3006&at=330,330");
            assertThat(page.text("#zoom")).isEqualTo("100%");
            for (String tab : List.of("call", "state", "registers", "textures", "pixel", "whatif")) {
                page.choose(tab);
                page.screenshot(tab);
                assertThat(page.run("""
                        const faults = [], panel = document.getElementById('panel');
                        const texts = document.createTreeWalker(panel, NodeFilter.SHOW_TEXT);
                        while (texts.nextNode()) {
                          for (const word of texts.currentNode.data.matchAll(/-?\\w[\\w.]*/g)) {
                            const range = new Range();
                            range.setStart(texts.currentNode, word.index);
                            range.setEnd(texts.currentNode, word.index + word[0].length);
                            const boxes = [...range.getClientRects()].filter(box => box.width);
                            if (boxes.length > 1 || boxes[0]?.right > innerWidth) faults.push(word[0]);
                          }
                        }
                        return faults.join(' ');""")).as(tab).isEqualTo("");
            }
        } finally {
            page.resize(1600, 950);
        }
    }

    @Test
    void aRegisterTraceStepsByTriangle() throws IOException {
        open(Traces.FEATURES.resolve("registers/07-mipmaps.vood.gz"), "");
        page.press(Keys.LEFT);
        page.awaitText(".call[aria-selected=true]", "triangleCMD");
        assertThat(page.text("#panel")).contains("d/dx", "fvertexAx");
    }

    private Path write(String calls) throws IOException {
        return Files.writeString(folder.resolve("calls.jsonl"), Traces.START + calls);
    }
}
