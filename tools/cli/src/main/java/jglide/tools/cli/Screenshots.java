package jglide.tools.cli;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.Objects;
import jglide.api.Display;
import jglide.tools.image.Difference;
import jglide.tools.image.ImageFiles;
import jglide.tools.image.Pictures;
import jglide.traces.Selection;
import jglide.traces.TraceException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code check} that compare frames with images, and the comparison. */
final class Screenshots {
    @Option(
            names = "--against",
            paramLabel = "PNG_OR_FOLDER",
            description = "Compare frames with screenshots instead of expectations.")
    @Nullable
    Path against;

    @Option(names = "--tolerance", paramLabel = "N", description = "How far each 8-bit channel may be off. Default: 0.")
    private int tolerance;

    @Option(names = "--frames", paramLabel = "LIST", description = "Compare only these frames, from 0: 3,10-20,100-")
    private @Nullable Selection frames;

    @Option(names = "--gamma", description = "Apply the gamma table before comparing.")
    private boolean gamma;

    /** A frame and its difference from a screenshot, which is null if their sizes differ. */
    private record Match(
            long frame, BufferedImage actual, @Nullable Difference difference) {
        int distance() {
            return difference == null ? Integer.MAX_VALUE : difference.pixels();
        }
    }

    void validate() {
        if (against == null && (tolerance != 0 || frames != null || gamma)) {
            throw new IllegalArgumentException("--tolerance, --frames and --gamma need --against");
        }
        Range.require("--tolerance", tolerance, 0, 255);
    }

    /** Prints each difference and a verdict, and returns the exit status. Alone, a trace may use images of any name. */
    int check(Playback playback, TraceInput trace, boolean alone, Exhibits exhibits, PrintWriter out)
            throws IOException {
        Path source = Objects.requireNonNull(against);
        Selection selected = Objects.requireNonNullElse(frames, Selection.ALL);
        NavigableMap<Long, Path> images = NumberedImages.find(source, trace.stem(), alone);
        if (!Files.isDirectory(source) && (images.isEmpty() || frames != null)) {
            return search(source, selected, playback, trace, exhibits, out);
        }
        images.keySet().removeIf(frame -> !selected.contains(frame));
        if (images.isEmpty()) {
            throw new TraceException(
                    trace.name(),
                    "nothing to check: " + source + " has no image such as " + trace.stem() + "." + selected.first()
                            + ".png");
        }
        List<Long> failed = new ArrayList<>();
        playback.replay((frame, display) -> {
            Path file = images.get(frame);
            if (file != null) {
                BufferedImage expected = ImageFiles.readColors(file);
                Match match = match(frame, display, expected);
                if (match.distance() > 0) {
                    failed.add(frame);
                    report(match, expected, file, trace, exhibits, out);
                }
            }
            return frame < images.lastKey();
        });
        if (playback.frames() <= images.lastKey()) {
            throw new IOException(
                    images.lastEntry().getValue() + ": " + trace.name() + " has no frame " + images.lastKey()
                            + ": it has " + Subcommand.count(playback.frames(), "frame") + ", counted from 0");
        }
        String all = Subcommand.count(images.size(), "image");
        out.println(
                failed.isEmpty()
                        ? "ok    " + trace.name() + ": " + all
                        : "FAIL  " + trace.name() + ": " + failed.size() + " of " + all + " failed");
        return failed.isEmpty() ? Exit.OK : Exit.MISMATCH;
    }

    /** Looks for the frame that a screenshot shows, and else reports the nearest. */
    private int search(
            Path file, Selection selected, Playback playback, TraceInput trace, Exhibits exhibits, PrintWriter out)
            throws IOException {
        BufferedImage expected = ImageFiles.readColors(file);
        List<Match> nearest = new ArrayList<>();
        playback.replay((frame, display) -> {
            if (selected.contains(frame)) {
                nearest.add(match(frame, display, expected));
                nearest.sort(Comparator.comparingInt(Match::distance));
                nearest.subList(1, nearest.size()).clear();
            }
            return frame < selected.last()
                    && (nearest.isEmpty() || nearest.getFirst().distance() > 0);
        });
        if (nearest.isEmpty()) {
            selected.requireWithin(trace.name(), "frame", playback.frames());
        }
        Match match = nearest.getFirst();
        if (match.distance() == 0) {
            out.println("ok    " + trace.name() + ": frame " + match.frame + " matches " + file);
            return Exit.OK;
        }
        report(match, expected, file, trace, exhibits, out);
        out.println("FAIL  " + trace.name() + ": no frame matches " + file + "; the nearest is frame " + match.frame);
        return Exit.MISMATCH;
    }

    private Match match(long frame, Display display, BufferedImage expected) {
        BufferedImage actual = display.width() <= 0 || display.height() <= 0
                ? new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB)
                : gamma ? Pictures.gammaCorrected(display) : Pictures.color(display);
        return new Match(
                frame,
                actual,
                Difference.sameSize(expected, actual) ? Difference.of(expected, actual, tolerance) : null);
    }

    private void report(
            Match match, BufferedImage expected, Path file, TraceInput trace, Exhibits exhibits, PrintWriter out)
            throws IOException {
        Difference difference = match.difference;
        String text;
        if (difference == null) {
            text = "it is " + match.actual.getWidth() + " x " + match.actual.getHeight() + ", but " + file + " is "
                    + expected.getWidth() + " x " + expected.getHeight();
        } else {
            int x = difference.first() % expected.getWidth(), y = difference.first() / expected.getWidth();
            text = String.format(
                    Locale.ROOT,
                    "differs from %s in %s, by up to %d; the first, at %d,%d, is #%06x, expected #%06x%s",
                    file,
                    Subcommand.count(difference.pixels(), "pixel"),
                    difference.largest(),
                    x,
                    y,
                    match.actual.getRGB(x, y) & 0xFFFFFF,
                    expected.getRGB(x, y) & 0xFFFFFF,
                    difference.sameIn565() ? " (they are the same in RGB 565, which --tolerance 7 allows)" : "");
        }
        trace.hideProgress();
        out.println(trace.name() + ": frame " + match.frame + ": " + text);
        exhibits.add("Frame " + match.frame + " against " + file, expected, match.actual, tolerance);
    }
}
