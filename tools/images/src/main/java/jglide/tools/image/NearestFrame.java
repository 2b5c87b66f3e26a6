package jglide.tools.image;

import java.awt.image.BufferedImage;
import java.util.BitSet;
import jglide.traces.inspect.Region;
import org.jspecify.annotations.Nullable;

/** Finds, among the frames that it is offered, the one that a screenshot matches best. Of equals it keeps the first. */
public final class NearestFrame {
    private final Screenshot screenshot;
    private final MatchRules rules;
    private long frame = -1, score = Long.MAX_VALUE;
    private @Nullable Difference difference;

    /** Starts a search. */
    public NearestFrame(Screenshot screenshot, MatchRules rules) {
        this.screenshot = screenshot;
        this.rules = rules;
    }

    /** Considers a frame, and may keep its image. A frame of the wrong size is passed over. */
    public void offer(long number, BufferedImage image) {
        if (screenshot.fits(image.getWidth(), image.getHeight())) {
            long offered = cost(image);
            if (offered < score) {
                frame = number;
                score = offered;
                difference = rules.compare(screenshot.image(), image);
            }
        }
    }

    /** Returns whether a frame has matched, so that the search can end. */
    public boolean isExact() {
        return score == 0;
    }

    /** Returns how badly the best frame matches, on a scale that serves only to compare searches for one screenshot. */
    public long score() {
        return score;
    }

    /** Returns the best frame's number, or -1 if none had a fitting size. */
    public long frame() {
        return frame;
    }

    /** Returns how the screenshot differs from the best frame, or null if there is none. */
    public @Nullable Difference difference() {
        return difference;
    }

    /** Sums the cost of the screenshot's pixels, but stops at the first row that shows the frame to be no better. */
    private long cost(BufferedImage image) {
        int width = image.getWidth(), height = image.getHeight();
        int across = screenshot.image().getWidth() / width,
                down = screenshot.image().getHeight() / height;
        int[] large = Pictures.pixels(screenshot.image()), pixels = Pictures.pixels(image);
        BitSet skipped = Region.mask(rules.ignored(), width, height);
        long sum = 0;
        for (int y = 0, from = 0; y < height * down && sum < score; y++) {
            for (int at = y / down * width, end = at + width; at < end; at++) {
                for (int i = 0; i < across; i++, from++) {
                    sum += skipped.get(at) ? 0 : Math.min(Screenshot.MAX_COST, rules.error(large[from], pixels[at]));
                }
            }
        }
        return sum;
    }
}
