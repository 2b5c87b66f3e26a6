package jglide.traces.inspect;

import java.io.IOException;
import java.util.List;
import jglide.api.Display;
import jglide.api.constants.Buffer;
import jglide.traces.Selection;
import jglide.traces.format.TraceSource;
import jglide.traces.play.BackendChoice;
import org.jspecify.annotations.Nullable;

/** Finds where the pictures of two traces, or of one trace on two backends, differ. */
public final class PictureDiff {
    private static final List<Buffer> SHOWN = List.of(Buffer.GR_BUFFER_FRONTBUFFER, Buffer.GR_BUFFER_AUXBUFFER);
    private static final List<Buffer> ALL =
            List.of(Buffer.GR_BUFFER_BACKBUFFER, Buffer.GR_BUFFER_FRONTBUFFER, Buffer.GR_BUFFER_AUXBUFFER);

    /** A trace and what draws it. */
    public record Side(TraceSource trace, BackendChoice renderer) {}

    /**
     * How two buffers differ.
     *
     * @param buffer which buffer
     * @param count how many of its pixels differ
     * @param x the column of the first, from the left
     * @param y its row, from the top
     * @param first its 16 bits on the first side
     * @param second its 16 bits on the second side
     */
    public record Pixels(Buffer buffer, int count, int x, int y, int first, int second) {}

    /**
     * The first calls of a frame after which the buffers differ.
     *
     * @param first the call on the first side
     * @param second the call on the second side
     * @param pixels the difference, or null if the pictures differ in size
     */
    public record Parting(
            NumberedCall first,
            NumberedCall second,
            @Nullable Pixels pixels) {}

    /**
     * The outcome.
     *
     * @param compared the selected frames that both sides have
     * @param differing those whose colour or auxiliary buffers differ
     * @param unpaired the selected frames that only one side has
     * @param parting where the first differing frame starts to differ, or null if there is none
     * @param cutOff where the first trace was found to be cut off, or null
     */
    public record Result(
            long compared,
            long differing,
            long unpaired,
            @Nullable Parting parting,
            @Nullable String cutOff) {}

    /** Is told of each frame that differs, while both sides show it. */
    public interface Listener {
        /** Takes the pixels that differ in the front buffer and in the depth or alpha buffer. */
        default void pixelsDiffer(long frame, Display first, Display second, DifferingPixels color, DifferingPixels aux)
                throws IOException {}

        /** Takes a frame that has a different size on each side. */
        default void sizesDiffer(long frame, Display first, Display second) {}
    }

    private final List<Region> ignored;
    private final Listener listener;

    private PictureDiff(List<Region> ignored, Listener listener) {
        this.ignored = ignored;
        this.listener = listener;
    }

    /** Plays both sides and compares their frames; then plays them again, and steps through the first that differs. */
    public static Result compare(Side first, Side second, Selection frames) throws IOException {
        return compare(first, second, frames, List.of(), new Listener() {});
    }

    /** Compares all but some regions of each frame, and tells a listener of the frames that differ. */
    public static Result compare(Side first, Side second, Selection frames, List<Region> ignored, Listener listener)
            throws IOException {
        return new PictureDiff(ignored, listener).run(first, second, frames);
    }

    private Result run(Side first, Side second, Selection frames) throws IOException {
        long compared = 0, differing = 0, unpaired = 0, firstDiffering = -1, last = frames.last();
        String cutOff;
        try (Stepper a = Stepper.open(first.trace, first.renderer);
                Stepper b = Stepper.open(second.trace, second.renderer)) {
            for (long frame = 0; frame <= last; frame++) {
                boolean inFirst = a.nextFrame(), inSecond = b.nextFrame();
                if (!inFirst && !inSecond) {
                    if (frames != Selection.ALL) {
                        frames.requireWithin(first.trace.name(), "frame", frame);
                    }
                    break;
                }
                if (frames.contains(frame) && inFirst != inSecond) {
                    unpaired++;
                } else if (frames.contains(frame)) {
                    compared++;
                    if (differs(frame, a, b) && differing++ == 0) {
                        firstDiffering = frame;
                    }
                }
            }
            cutOff = a.cutOff();
        }
        Parting parting = differing == 0 ? null : locate(first, second, firstDiffering);
        return new Result(compared, differing, unpaired, parting, cutOff);
    }

    private boolean differs(long frame, Stepper a, Stepper b) throws IOException {
        if (!sameSize(a, b)) {
            listener.sizesDiffer(frame, a.display(), b.display());
            return true;
        }
        int width = a.display().width();
        Buffer front = Buffer.GR_BUFFER_FRONTBUFFER, depth = Buffer.GR_BUFFER_AUXBUFFER;
        DifferingPixels color = DifferingPixels.of(a.read(front), b.read(front), width, ignored);
        DifferingPixels aux = DifferingPixels.of(a.read(depth), b.read(depth), width, ignored);
        if (color.isEmpty() && aux.isEmpty()) {
            return false;
        }
        listener.pixelsDiffer(frame, a.display(), b.display(), color, aux);
        return true;
    }

    private Parting locate(Side first, Side second, long frame) throws IOException {
        try (Stepper a = Stepper.open(first.trace, first.renderer);
                Stepper b = Stepper.open(second.trace, second.renderer)) {
            for (long skipped = 0; skipped < frame; skipped++) {
                a.nextFrame();
                b.nextFrame();
            }
            NumberedCall callA = a.nextPainting(), callB = b.nextPainting();
            while (sameSize(a, b)) {
                boolean endedA = a.frames() > frame, endedB = b.frames() > frame;
                // A side that has swapped waits for the other, and is then compared by what it shows.
                Pixels pixels = endedA && endedB
                        ? difference(a, b, SHOWN)
                        : endedA != endedB
                                ? againstUnfinished(endedA ? a : b, endedA ? b : a, endedA)
                                : a.locked() || b.locked() ? null : difference(a, b, ALL);
                if (pixels != null || endedA && endedB) {
                    return new Parting(callA, callB, pixels);
                }
                callA = endedA ? callA : a.nextPainting();
                callB = endedB ? callB : b.nextPainting();
            }
            return new Parting(callA, callB, null);
        }
    }

    /** Compares the frame that one side has finished with what the other is still drawing. */
    private @Nullable Pixels againstUnfinished(Stepper ended, Stepper drawing, boolean firstEnded) {
        if (drawing.locked()) {
            return null;
        }
        short[] shown = ended.read(Buffer.GR_BUFFER_FRONTBUFFER), drawn = drawing.read(Buffer.GR_BUFFER_BACKBUFFER);
        return difference(
                Buffer.GR_BUFFER_BACKBUFFER,
                firstEnded ? shown : drawn,
                firstEnded ? drawn : shown,
                ended.display().width());
    }

    private static boolean sameSize(Stepper a, Stepper b) {
        return a.display().width() == b.display().width()
                && a.display().height() == b.display().height();
    }

    private @Nullable Pixels difference(Stepper a, Stepper b, List<Buffer> buffers) {
        for (Buffer buffer : buffers) {
            Pixels pixels = difference(
                    buffer, a.read(buffer), b.read(buffer), a.display().width());
            if (pixels != null) {
                return pixels;
            }
        }
        return null;
    }

    private @Nullable Pixels difference(Buffer buffer, short[] a, short[] b, int width) {
        DifferingPixels pixels = DifferingPixels.of(a, b, width, ignored);
        if (pixels.isEmpty()) {
            return null;
        }
        int x = pixels.first().x(), y = pixels.first().y(), at = y * width + x;
        return new Pixels(buffer, pixels.count(), x, y, a[at] & 0xFFFF, b[at] & 0xFFFF);
    }
}
