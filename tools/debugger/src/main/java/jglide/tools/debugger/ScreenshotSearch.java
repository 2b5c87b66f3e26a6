package jglide.tools.debugger;

import java.io.IOException;
import java.util.BitSet;
import java.util.stream.LongStream;
import jglide.tools.image.MatchRules;
import jglide.tools.image.NearestFrame;
import jglide.tools.image.Pictures;
import jglide.tools.image.Screenshot;
import jglide.traces.inspect.Region;
import jglide.voodoo.inspect.Picture;
import jglide.voodoo.inspect.PixelValue;

/** Finds a screenshot's frame as {@code check --against} does, but draws only the frames whose thumbnails come near. */
public final class ScreenshotSearch {
    /** A thumbnail is a sample, so a frame stays in the running if it scores within a quarter and this much of the best. */
    private static final long SLACK = 200;

    private static final long NO_FIT = Long.MAX_VALUE;

    private ScreenshotSearch() {}

    /** Searches the frames that are indexed so far, without edits. */
    public static NearestFrame find(Debugger debugger, Screenshot screenshot, MatchRules rules) throws IOException {
        TraceIndex index = debugger.index();
        long[] scores = new long[index.progress().frames()];
        for (int frame = 0; frame < scores.length; frame++) {
            scores[frame] = score(index.thumbnail(frame), screenshot, rules);
        }
        long best = LongStream.of(scores).min().orElse(NO_FIT);
        NearestFrame nearest = new NearestFrame(screenshot, rules);
        for (int frame = 0; frame < scores.length && !nearest.isExact(); frame++) {
            if (scores[frame] != NO_FIT && scores[frame] <= best + best / 4 + SLACK) {
                Picture picture = debugger.original(debugger.profile()).picture(index.lastCall(frame), null);
                nearest.offer(frame, Pictures.color(picture.color(), picture.width(), picture.height()));
            }
        }
        return nearest;
    }

    private static long score(Thumbnail thumbnail, Screenshot screenshot, MatchRules rules) {
        int width = thumbnail.frameWidth(), height = thumbnail.frameHeight();
        if (!screenshot.fits(width, height)) {
            return NO_FIT;
        }
        BitSet ignored = Region.mask(rules.ignored(), width, height);
        long score = 0;
        for (int y = 0, sample = 0; y < height; y += Thumbnail.STEP) {
            for (int x = 0; x < width; x += Thumbnail.STEP, sample++) {
                int color = new PixelValue(thumbnail.rgb565()[sample] & 0xFFFF, 0).rgb();
                score += ignored.get(y * width + x) ? 0 : screenshot.cost(x, y, width, height, color);
            }
        }
        return score;
    }
}
