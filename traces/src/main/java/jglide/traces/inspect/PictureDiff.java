package jglide.traces.inspect;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import jglide.api.constants.Buffer;
import jglide.traces.Selection;
import jglide.traces.format.TraceSource;
import jglide.traces.play.BackendChoice;
import org.jspecify.annotations.Nullable;

/** Finds where the pictures of two traces, or of one trace on two renderers, part. */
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
     * @param parting where the first differing frame goes astray, or null if there is none
     * @param cutOff where the first trace was found to be cut off, or null
     */
    public record Result(
            long compared,
            long differing,
            long unpaired,
            @Nullable Parting parting,
            @Nullable String cutOff) {}

    private PictureDiff() {}

    /** Plays both sides and compares their frames; then plays them again, and steps through the first that differs. */
    public static Result compare(Side first, Side second, Selection frames) throws IOException {
        long compared = 0, differing = 0, unpaired = 0, firstDiffering = -1, last = frames.last();
        String cutOff;
        try (Stepper a = new Stepper(first.trace, first.renderer);
                Stepper b = new Stepper(second.trace, second.renderer)) {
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
                    if ((!sameSize(a, b) || difference(a, b, SHOWN) != null) && differing++ == 0) {
                        firstDiffering = frame;
                    }
                }
            }
            cutOff = a.cutOff();
        }
        Parting parting = differing == 0 ? null : locate(first, second, firstDiffering);
        return new Result(compared, differing, unpaired, parting, cutOff);
    }

    private static Parting locate(Side first, Side second, long frame) throws IOException {
        try (Stepper a = new Stepper(first.trace, first.renderer);
                Stepper b = new Stepper(second.trace, second.renderer)) {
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
                                ? overtime(endedA ? a : b, endedA ? b : a, endedA)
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
    private static @Nullable Pixels overtime(Stepper ended, Stepper drawing, boolean firstEnded) {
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

    private static @Nullable Pixels difference(Stepper a, Stepper b, List<Buffer> buffers) {
        for (Buffer buffer : buffers) {
            Pixels pixels = difference(
                    buffer, a.read(buffer), b.read(buffer), a.display().width());
            if (pixels != null) {
                return pixels;
            }
        }
        return null;
    }

    private static @Nullable Pixels difference(Buffer buffer, short[] a, short[] b, int width) {
        int at = Arrays.mismatch(a, b), count = 0;
        if (at < 0) {
            return null;
        }
        for (int i = at; i < a.length; i++) {
            count += a[i] != b[i] ? 1 : 0;
        }
        return new Pixels(buffer, count, at % width, at / width, a[at] & 0xFFFF, b[at] & 0xFFFF);
    }
}
