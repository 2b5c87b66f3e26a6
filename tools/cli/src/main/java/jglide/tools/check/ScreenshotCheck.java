package jglide.tools.check;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import jglide.api.Display;
import jglide.tools.files.TraceInput;
import jglide.tools.image.MatchRules;
import jglide.tools.image.Pictures;
import jglide.traces.Selection;
import jglide.traces.play.BackendChoice;

/**
 * {@code check --against}: compares a trace's frames with screenshots.
 *
 * @param source an image, or a folder of them
 * @param rules what counts as a difference
 * @param frames the frames to compare
 * @param gamma whether the gamma table is applied to them first
 * @param alone whether only one trace is checked, so that images of any name are its own
 */
public record ScreenshotCheck(Path source, MatchRules rules, Selection frames, boolean gamma, boolean alone)
        implements TraceCheck {
    @Override
    public int check(TraceInput trace, BackendChoice backend, FailurePictures failedFrames, PrintWriter out)
            throws IOException {
        ScreenshotRun run = new ScreenshotRun(this, trace, backend, new ScreenshotResults(trace, failedFrames, out));
        if (Files.isDirectory(source)) {
            trace.rereadable();
            return run.checkAll(ScreenshotFiles.inFolder(source, trace.stem(), alone));
        }
        List<ScreenshotFiles.Entry> named = ScreenshotFiles.ofFrame(source, trace.stem());
        return named.isEmpty() || frames != Selection.ALL
                ? run.find(source)
                : run.checkAll(new ScreenshotFiles(named, List.of()));
    }

    BufferedImage picture(Display display) {
        return gamma ? Pictures.gammaCorrected(display.unscaled()) : Pictures.color(display.unscaled());
    }
}
