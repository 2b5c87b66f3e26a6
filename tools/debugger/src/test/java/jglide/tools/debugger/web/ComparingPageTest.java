package jglide.tools.debugger.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.function.Consumer;
import javax.imageio.ImageIO;
import jglide.api.Profile;
import jglide.tools.debugger.Edit;
import jglide.tools.debugger.SinglePass;
import jglide.tools.debugger.Source;
import jglide.tools.debugger.Traces;
import jglide.voodoo.inspect.Picture;
import jglide.voodoo.inspect.PixelValue;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** Comparing with screenshots, the other profile and the unedited trace. */
class ComparingPageTest extends PageFixture {
    @Test
    void aScreenshotWithAWrongWallLeadsToItsFrameDrawAndTexture() throws IOException {
        serve(Traces.walls(folder));
        long secondPass = find(1, "grDrawTriangle")[2];
        debugger.edit(secondPass, Edit.OFF);
        Path file = screenshot(1, 1, _ -> {});
        debugger.edit(secondPass, null);
        visit("");

        page.find("#screenshot").sendKeys(file.toString());
        page.awaitText("#notice", "game_000.png is nearest to frame 1");
        page.awaitText("#cause", "If call " + secondPass + " had no effect, no pixel would differ");
        page.press("n");
        page.awaitText("#cause", "The screenshot has the value from before call " + secondPass);
        assertThat(page.colorAt(105, 280)).isEqualTo(PINK);
        page.screenshot("screenshot");
        page.click("#its-textures");
        expectCall(secondPass);
        page.awaitText("#panel", "8×8 GR_TEXFMT_RGB_565 at 0x000080");
    }

    @Test
    void aScreenshotWithAWrongBlendNamesThatStage() throws IOException {
        serve(Traces.walls(folder));
        long blend = find(1, "grAlphaBlendFunction")[1];
        debugger.edit(blend, Edit.OFF);
        Path file = screenshot(1, 1, _ -> {});
        debugger.edit(blend, null);
        visit("");

        page.find("#screenshot").sendKeys(file.toString());
        page.awaitText("#cause", "The stage that differs is likely Blend");
        page.press("n");
        page.awaitText("#cause", "the stage that differs may be Blend");
        page.click("#search-fault");
        page.awaitText("#cause", "is likely Blend");
    }

    @Test
    void everyPixelOfALargerScreenshotCountsAndAChangedFileIsReadAgain() throws IOException {
        open(Traces.walls(folder), "");
        page.find("#screenshot").sendKeys(screenshot(2, 2, _ -> {}).toString());
        page.awaitText("#notice", "matches frame 2");
        assertThat(page.text("#differences")).isEqualTo("No pixel differs");

        Path changed = screenshot(2, 2, image -> {
            image.setRGB(61, 81, GREEN);
            image.setRGB(1001, 801, GREEN);
        });
        page.find("#screenshot").sendKeys(changed.toString());
        page.awaitText("#differences", "2 pixels differ");
        page.awaitText(".result", "Pixel 500,400");
        page.awaitText("#cause", "None of the common faults fits");
        page.press("n");
        page.awaitText(".result", "Pixel 30,40");
        assertThat(page.text("#other-final")).contains("0x07E0 (0, 63, 0): screenshot");
        assertThat(page.colorAt(508, 400) >> 16).as("the ring's red").isGreaterThan(100);

        page.pointAt(10, 10)
                .keyDown(Keys.SHIFT)
                .clickAndHold()
                .moveByOffset(50, 50)
                .release()
                .keyUp(Keys.SHIFT)
                .perform();
        page.awaitText("#differences", "1 pixel differs");
    }

    @Test
    void aScreenshotThatIsSlightlyOffEverywhereIsPointedToTheTolerance() throws IOException {
        open(Traces.walls(folder), "");
        Path lossy = screenshot(1, 1, image -> {
            for (int at = 0; at < 640 * 480; at++) {
                image.setRGB(at % 640, at / 640, image.getRGB(at % 640, at / 640) ^ 0x080000);
            }
        });
        page.find("#screenshot").sendKeys(lossy.toString());
        page.awaitText("#notice", "tolerance");
        page.click("#show-rules");
        page.type("#tolerance", "8" + Keys.ENTER);
        page.awaitText("#differences", "No pixel differs");
    }

    @Test
    void theOtherProfileNamesTheCauseOfADifference() throws IOException {
        open(Traces.FEATURES.resolve("05-texture-formats.jsonl.gz"), "");
        page.choose("profile");
        page.awaitText("#differences", "pixels differ");
        page.click("#next-difference");
        page.awaitText("#cause", "outcome is passed, and dosbox-x has clipped");
        assertThat(page.count(".event.differs[aria-current=true]")).isEqualTo(1);
        page.screenshot("compare");
    }

    @Test
    void aDifferenceThatIsCarriedOverIsStillExplainedByItsOwnFrame() throws IOException {
        String frame = """
                {"call":"grDrawTriangle","a":{"x":600,"y":0,"r":255},"b":{"x":700,"y":0,"r":255},"c":{"x":600,"y":99,"r":255}}
                """ + Traces.SWAP_CALL;
        serve(Files.writeString(folder.resolve("uncleared.jsonl"), Traces.START + frame.repeat(3)));
        visit("#compare=profile&tab=pixel&at=639,9&call=" + debugger.index().lastCall(2));
        page.awaitText("#cause", "outcome is passed, and dosbox-x has clipped");
    }

    @Test
    void aSwitchedOffDrawStaysInTheHistory() throws IOException {
        open(Traces.small(folder), "#tab=whatif&at=120,120&call=" + Traces.RED);
        page.click("#off");
        page.awaitText("#differences", "pixels differ");
        assertThat(page.colorAt(140, 140)).isEqualTo(BLUE);
        page.click("[data-set=compare] option[value='']");
        page.choose("pixel");
        page.awaitText(".event[aria-current=true]", "switched off");
        page.choose("whatif");
        page.click("#restore");
        page.awaitColor(140, 140, RED);
    }

    @Test
    void argumentsAreTypedAsTheListShowsThemAndAreNeverLost() throws IOException {
        open(Traces.small(folder), "#tab=whatif&call=" + Traces.CLEAR);
        assertThat(page.text("[name=color]")).isEqualTo("0x000000ff");
        page.type("[name=color]", "green" + Keys.ENTER);
        page.awaitText("#edit-problem", "green");
        page.press(Keys.LEFT);
        page.choose("state");
        page.press(Keys.RIGHT);
        expectCall(Traces.RED);
        page.press(Keys.LEFT);
        expectCall(Traces.CLEAR);
        page.choose("whatif");
        assertThat(page.text("[name=color]")).isEqualTo("green");
        page.type("[name=color]", "0x0000ff00" + Keys.ENTER);
        page.awaitColor(120, 120, GREEN);
        page.screenshot("whatif");
    }

    @Test
    void anEditToStateShowsAtOnceAndGlideMayRefuseIt() throws IOException {
        serve(Traces.small(folder));
        visit("#tab=whatif&call=" + find(0, "grCullMode")[0]);
        page.type("[name=mode]", "77" + Keys.ENTER);
        page.awaitText(".complaint", "77");
        page.awaitColor(120, 120, GREEN);
    }

    @Test
    void saveHoldsWhatThePageShowsWhateverBecameOfTheFile() throws IOException {
        Path trace = Files.writeString(Traces.small(folder), "{\"call\":\"grBuff\n", StandardOpenOption.APPEND);
        open(trace, "#tab=whatif&call=" + Traces.RED);
        expectedProblem = debugger.index().progress().problem();
        Files.writeString(trace, "something else");
        page.click("#off");
        page.click("#save");
        Source saved = Source.of(downloaded("small-edited.gtrace"));
        assertThat(SinglePass.history(saved, Profile.VOODOO1, 0, 120, 120)
                        .result()
                        .rgb())
                .isEqualTo(GREEN);

        page.run("""
                const real = fetch;
                window.fetch = (url) => url.includes('save?') ? Promise.resolve(new Response('no room', {status: 500})) : real(url);""");
        page.click("#save");
        page.awaitText("#save-problem", "Nothing was saved: no room");
    }

    /** Writes a frame with its edits at some scale, with an alpha of 0 and after a painter has been at it. */
    private Path screenshot(int frame, int scale, Consumer<BufferedImage> painter) throws IOException {
        Picture picture =
                debugger.replay(Profile.VOODOO1).picture(debugger.index().lastCall(frame), null);
        BufferedImage image = new BufferedImage(640 * scale, 480 * scale, BufferedImage.TYPE_INT_ARGB);
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                image.setRGB(x, y, new PixelValue(picture.color()[y / scale * 640 + x / scale] & 0xFFFF, 0).rgb());
            }
        }
        painter.accept(image);
        Path file = folder.resolve("game_000.png");
        ImageIO.write(image, "png", file.toFile());
        return file;
    }
}
