package jglide.tools.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.image.BufferedImage;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;
import jglide.tools.image.MatchRules;
import jglide.tools.image.Pictures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The report's script, in Chromium if that is installed. */
class ReportPageTest {
    private static final String USER = """
            <script>onload = () => {
              const seen = [], [few, small] = document.querySelectorAll("section");
              const [previous, next] = few.querySelectorAll("button");
              for (const button of [next, next, next, previous]) {
                button.click();
                seen.push(few.querySelector("output").textContent);
              }
              const image = small.querySelector("img"), {right, top} = image.getBoundingClientRect();
              image.dispatchEvent(new PointerEvent("pointermove", {bubbles: true, clientX: right - 2, clientY: top + 2}));
              document.body.textContent = [...seen, small.querySelector("output").textContent].join("|");
            };</script>""";

    @TempDir
    private Path folder;

    @Test
    void itStepsThroughDifferencesAndInventsNoPixel() throws Exception {
        assumeTrue(
                Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                        .anyMatch(place -> new File(place, "chromium").canExecute()),
                "Chromium is not installed");
        short[] painted = new short[16 * 12];
        painted[16 * 2 + 3] = (short) 0xF800;
        painted[16 * 11 + 15] = 1;
        BufferedImage expected = Pictures.color(painted, 16, 12), actual = Pictures.color(new short[16 * 12], 16, 12);
        List<FailedFrame> failedFrames = List.of(
                FailedFrame.of("few", expected, actual, MatchRules.EXACT.compare(expected, actual)),
                FailedFrame.of("small", expected, Pictures.color(new short[25], 5, 5), null));
        Path page = new Report(List.of(new Verdict("trace", Verdict.Outcome.FAILED, "", 0, failedFrames)), "voodoo1")
                .write(folder);
        Files.writeString(page, USER, StandardOpenOption.APPEND);

        Process browser = new ProcessBuilder(
                        "chromium",
                        "--headless",
                        "--no-sandbox",
                        "--disable-gpu",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--user-data-dir=" + folder.resolve("profile"),
                        "--dump-dom",
                        page.toUri().toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        String shown = browser.inputReader().readAllAsString();
        browser.waitFor();

        String first = "1 of 2, at 3,2: expected 255 0 0, actual 0 0 0",
                second = "2 of 2, at 15,11: expected 0 0 8, actual 0 0 0";
        assertThat(shown)
                .contains(String.join(
                        "|", first, second, first, second, "15,0: expected 0 0 0, actual has no such pixel"));
    }
}
