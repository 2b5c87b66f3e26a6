package jglide.tools.check;

import static jglide.tools.console.Plurals.count;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Locale;
import jglide.tools.console.Exit;
import jglide.tools.files.TraceInput;
import jglide.tools.image.Difference;
import jglide.tools.image.Screenshot;
import org.jspecify.annotations.Nullable;

/** Prints and counts how a trace's screenshots compare, and keeps the failures for a report. */
final class ScreenshotResults {
    private final TraceInput trace;
    private final FailurePictures failedFrames;
    private final PrintWriter out;
    private int compared, failed;

    ScreenshotResults(TraceInput trace, FailurePictures failedFrames, PrintWriter out) {
        this.trace = trace;
        this.failedFrames = failedFrames;
        this.out = out;
    }

    boolean isEmpty() {
        return compared == 0;
    }

    /** Takes a screenshot's comparison with a frame. The difference is null if their sizes do not fit. */
    void add(String frame, Screenshot shot, BufferedImage picture, @Nullable Difference difference) throws IOException {
        compared++;
        if (difference == null || !difference.pixels().isEmpty()) {
            fail(frame, shot, picture, difference);
        }
    }

    void addMatch(long frame, Screenshot shot) {
        compared++;
        print(trace.name() + ": frame " + frame + " matches " + shot.name());
    }

    void addBlankFrame(long frame, Screenshot shot) {
        compared++;
        failed++;
        print(trace.name() + ": frame " + frame + ": it has no picture to compare with " + shot.name());
    }

    /** Prints the verdict on all screenshots, and returns the exit status. */
    int conclude() {
        String all = count(compared, "image");
        return conclude(failed == 0 ? all : failed + " of " + all + " failed");
    }

    /** Prints a verdict with this text, and returns the exit status. */
    int conclude(String text) {
        print((failed == 0 ? "ok    " : "FAIL  ") + trace.name() + ": " + text);
        return failed == 0 ? Exit.OK : Exit.MISMATCH;
    }

    private void fail(String frame, Screenshot shot, BufferedImage picture, @Nullable Difference difference)
            throws IOException {
        failed++;
        String text = difference == null
                ? "it is " + size(picture) + ", but " + shot.name() + " is " + size(shot.image())
                        + ", which is no whole multiple of that"
                : "differs from " + shot.name() + " in " + describe(difference);
        print(trace.name() + ": " + frame + ": " + text);
        failedFrames.add(shot.name() + " against " + frame, shot.image(), picture, difference);
    }

    private static String describe(Difference difference) {
        int x = difference.pixels().first().x(),
                y = difference.pixels().first().y(),
                pixels = difference.pixels().count();
        return String.format(
                Locale.ROOT,
                "%s, by up to %d, within %s; the first, at %d,%d, is #%06x, expected #%06x%s",
                count(pixels, "pixel"),
                difference.largest(),
                difference.pixels().bounds(),
                x,
                y,
                difference.actual().getRGB(x, y) & 0xFFFFFF,
                difference.expected().getRGB(x, y) & 0xFFFFFF,
                difference.inStoredBits() == pixels
                        ? ""
                        : " (" + difference.inStoredBits() + " in the bits of RGB 565, which --rgb565 compares)");
    }

    private static String size(BufferedImage image) {
        return image.getWidth() + " x " + image.getHeight();
    }

    private void print(String line) {
        trace.hideProgress();
        out.println(line);
    }
}
