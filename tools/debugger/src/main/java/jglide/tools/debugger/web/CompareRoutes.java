package jglide.tools.debugger.web;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import jglide.tools.debugger.Debugger;
import jglide.tools.debugger.PixelHistory;
import jglide.tools.debugger.Replay;
import jglide.tools.debugger.ScreenshotSearch;
import jglide.tools.image.Difference;
import jglide.tools.image.MatchRules;
import jglide.tools.image.NearestFrame;
import jglide.tools.image.Pictures;
import jglide.tools.image.Screenshot;
import jglide.traces.inspect.DifferingPixels;
import jglide.traces.inspect.Region;
import jglide.voodoo.inspect.Picture;
import org.jspecify.annotations.Nullable;

/** Compares the picture with a screenshot or another replay, by the code of {@code check --against} and {@code diff}. */
final class CompareRoutes {
    private final Debugger debugger;
    private volatile @Nullable Screenshot screenshot;

    CompareRoutes(Debugger debugger) {
        this.debugger = debugger;
    }

    /** Returns an empty string while there is none. */
    String screenshotName() {
        Screenshot current = screenshot;
        return current == null ? "" : current.name();
    }

    Response open(Request request) throws IOException {
        screenshot = Screenshot.read(request.body(), request.text("name"));
        return Response.json(screenshotName());
    }

    Response nearestFrame(Request request) throws IOException {
        NearestFrame nearest = ScreenshotSearch.find(debugger, screenshot(), rules(request));
        return Response.json(Map.of("frame", nearest.frame(), "isExact", nearest.isExact()));
    }

    /** Answers with the differing pixels, or with why the pictures cannot be compared. */
    Response difference(Request request) throws IOException {
        Picture picture = picture(request);
        boolean ofAux = request.text("view").equals("aux");
        if (!request.text("of").equals("screenshot")) {
            Picture other = request.replay(debugger).picture(request.call(), request.buffer());
            if (other.width() != picture.width() || other.height() != picture.height()) {
                return problem("The sizes differ.");
            }
            DifferingPixels pixels = DifferingPixels.of(
                    ofAux ? picture.aux() : picture.color(),
                    ofAux ? other.aux() : other.color(),
                    picture.width(),
                    ignored(request));
            return describe(pixels, picture, pixels.count());
        }
        Difference difference = compare(picture, request);
        if (difference == null) {
            BufferedImage image = screenshot().image();
            return problem("The screenshot is " + image.getWidth() + " × " + image.getHeight()
                    + ", which is no whole multiple of " + picture.width() + " × " + picture.height() + ".");
        }
        return ofAux
                ? problem("A screenshot has only colours.")
                : describe(difference.pixels(), picture, difference.inStoredBits());
    }

    /** Answers with the screenshot at the frame's size, as ARGB. */
    Response expected(Request request) throws IOException {
        Picture picture = picture(request);
        Difference difference = compare(picture, request);
        int width = picture.width(), height = picture.height();
        return PictureResponses.words(
                difference == null ? new int[0] : difference.expected().getRGB(0, 0, width, height, null, 0, width));
    }

    /** Answers with a list of the likely fault at a pixel, which is empty if none fits. */
    Response fault(Request request) throws IOException {
        Replay replay = debugger.replay(debugger.profile());
        int frame = request.number("frame");
        Difference difference = compare(replay.picture(debugger.index().lastCall(frame), null), request);
        PixelHistory history = replay.history(frame, request.number("x"), request.number("y"), null);
        return Response.json(Stream.ofNullable(
                        difference == null ? null : replay.likelyFault(history, difference.expected(), rules(request)))
                .toList());
    }

    private Picture picture(Request request) throws IOException {
        return debugger.replay(debugger.profile()).picture(request.call(), request.buffer());
    }

    private @Nullable Difference compare(Picture picture, Request request) {
        return rules(request)
                .compare(screenshot().image(), Pictures.color(picture.color(), picture.width(), picture.height()));
    }

    private Screenshot screenshot() {
        Screenshot current = screenshot;
        if (current == null) {
            throw new IllegalArgumentException("no screenshot has been chosen");
        }
        return current;
    }

    private static MatchRules rules(Request request) {
        return new MatchRules(
                request.number("tolerance"), !request.text("rgb565").isEmpty(), ignored(request));
    }

    private static List<Region> ignored(Request request) {
        return Stream.of(request.text("ignore").split(";", -1))
                .filter(text -> !text.isEmpty())
                .map(Region::parse)
                .toList();
    }

    private static Response problem(String text) throws IOException {
        return Response.json(Map.of("problem", text));
    }

    /** The mask has a bit for each pixel, the first in its first byte's lowest. */
    private static Response describe(DifferingPixels pixels, Picture picture, int inStoredBits) throws IOException {
        BitSet mask = new BitSet();
        for (int at = 0; at < picture.color().length; at++) {
            if (pixels.contains(at % picture.width(), at / picture.width())) {
                mask.set(at);
            }
        }
        return Response.json(Map.of("mask", mask.toByteArray(), "inStoredBits", inStoredBits));
    }
}
