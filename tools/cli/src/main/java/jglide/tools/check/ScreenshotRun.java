package jglide.tools.check;

import static jglide.tools.console.Plurals.count;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import jglide.api.Display;
import jglide.tools.check.ScreenshotFiles.Entry;
import jglide.tools.files.TraceInput;
import jglide.tools.image.Difference;
import jglide.tools.image.NearestFrame;
import jglide.tools.image.Screenshot;
import jglide.tools.play.Playback;
import jglide.traces.TraceException;
import jglide.traces.play.BackendChoice;
import org.jspecify.annotations.Nullable;

/** Plays one trace to pair its screenshots with their frames. */
final class ScreenshotRun {
    /** How many pixels of screenshots are held in memory for one pass through the trace. */
    private static final int PIXELS_IN_A_PASS = 6 << 20;

    /** The search for a screenshot's frame: among all frames, and in the one that its number suggests. */
    private record Search(Entry entry, Screenshot screenshot, NearestFrame best, NearestFrame suggested) {}

    private final ScreenshotCheck options;
    private final TraceInput trace;
    private final BackendChoice backend;
    private final ScreenshotResults results;
    private @Nullable BufferedImage lastFrame;

    ScreenshotRun(ScreenshotCheck options, TraceInput trace, BackendChoice backend, ScreenshotResults results) {
        this.options = options;
        this.trace = trace;
        this.backend = backend;
        this.results = results;
    }

    /** Looks for the frame that one screenshot shows, and returns the exit status. */
    int find(Path file) throws IOException {
        Search search = search(List.of(new Entry(file, -1))).getFirst();
        if (search.best.isExact()) {
            return results.conclude("frame " + search.best.frame() + " matches " + file);
        }
        report(search);
        return results.conclude("no frame matches " + file
                + (search.best.frame() < 0 ? "" : "; the nearest is frame " + search.best.frame()));
    }

    /** Compares each screenshot with its frame, and returns the exit status. */
    int checkAll(ScreenshotFiles files) throws IOException {
        List<Entry> byNumber = new ArrayList<>(files.ofFrames()), others = new ArrayList<>(files.others());
        others.sort(Comparator.comparing(entry -> !isSelected(entry)));
        for (boolean first = true; !others.isEmpty(); first = false) {
            List<Search> searches = search(others);
            if (first && numbersAreFrames(searches)) {
                others.stream().filter(entry -> entry.number() >= 0).forEach(byNumber::add);
                others.removeIf(entry -> entry.number() >= 0);
                continue;
            }
            for (Search search : searches) {
                report(search);
            }
            others.subList(0, searches.size()).clear();
        }
        compareByNumber(byNumber.stream().filter(this::isSelected).toList());
        if (results.isEmpty()) {
            throw new TraceException(
                    trace.name(),
                    "nothing to check: " + options.source() + " has no image such as " + trace.stem() + "."
                            + options.frames().first() + ".png");
        }
        return results.conclude();
    }

    private boolean isSelected(Entry entry) {
        return entry.number() >= 0 && options.frames().contains(entry.number());
    }

    /** Tells a dump of frames, in which a stale frame must fail, from screenshots that are merely counted. */
    private boolean numbersAreFrames(List<Search> searches) {
        long fitting = searches.stream()
                .filter(search -> search.suggested.frame() >= 0 && search.suggested.score() == search.best.score())
                .count();
        return 2 * fitting
                > searches.stream().filter(search -> isSelected(search.entry)).count();
    }

    /** Searches the trace for as many of the first screenshots as fit in memory. */
    private List<Search> search(List<Entry> entries) throws IOException {
        List<Search> searches = new ArrayList<>();
        for (long pixels = 0; searches.size() < entries.size() && pixels < PIXELS_IN_A_PASS; ) {
            Entry entry = entries.get(searches.size());
            Screenshot shot = Screenshot.read(entry.file());
            searches.add(new Search(
                    entry, shot, new NearestFrame(shot, options.rules()), new NearestFrame(shot, options.rules())));
            pixels += (long) shot.image().getWidth() * shot.image().getHeight();
        }
        try (Playback playback = new Playback(trace, backend)) {
            playback.replay((frame, display) -> {
                if (options.frames().contains(frame) && hasPicture(display)) {
                    offer(frame, options.picture(display), searches);
                }
                return frame < options.frames().last()
                        && searches.stream()
                                .anyMatch(search -> !search.best.isExact() || frame < search.entry.number());
            });
            if (lastFrame == null) {
                options.frames().requireWithin(trace.name(), "frame", playback.frames());
                throw new TraceException(trace.name(), "nothing to check: no frame has a picture");
            }
        }
        return searches;
    }

    private void offer(long frame, BufferedImage picture, List<Search> searches) {
        lastFrame = picture;
        for (Search search : searches) {
            search.best.offer(frame, picture);
            if (frame == search.entry.number()) {
                search.suggested.offer(frame, picture);
            }
        }
    }

    private void compareByNumber(List<Entry> entries) throws IOException {
        if (entries.isEmpty()) {
            return;
        }
        Queue<Entry> waiting =
                new PriorityQueue<>(Comparator.comparingLong(Entry::number).thenComparing(Entry::file));
        waiting.addAll(entries);
        try (Playback playback = new Playback(trace, backend)) {
            playback.replay((frame, display) -> {
                while (!waiting.isEmpty() && waiting.element().number() == frame) {
                    compare(frame, display, Screenshot.read(waiting.remove().file()));
                }
                return !waiting.isEmpty();
            });
            if (!waiting.isEmpty()) {
                throw new IOException(waiting.element().file() + ": " + trace.name() + " has no frame "
                        + waiting.element().number() + ": it has " + count(playback.frames(), "frame")
                        + ", counted from 0");
            }
        }
    }

    private void compare(long frame, Display display, Screenshot shot) throws IOException {
        if (hasPicture(display)) {
            BufferedImage picture = options.picture(display);
            results.add("frame " + frame, shot, picture, options.rules().compare(shot.image(), picture));
        } else {
            results.addBlankFrame(frame, shot);
        }
    }

    private void report(Search search) throws IOException {
        Difference difference = search.best.difference();
        if (search.best.isExact()) {
            results.addMatch(search.best.frame(), search.screenshot);
        } else if (difference == null) {
            results.add("the last frame", search.screenshot, Objects.requireNonNull(lastFrame), null);
        } else {
            results.add("frame " + search.best.frame(), search.screenshot, difference.actual(), difference);
        }
    }

    private static boolean hasPicture(Display display) {
        return display.width() > 0 && display.height() > 0;
    }
}
