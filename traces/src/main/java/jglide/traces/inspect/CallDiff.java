package jglide.traces.inspect;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import jglide.traces.EntryCursor;
import jglide.traces.Selection;
import jglide.traces.TraceReader;

/** Finds the calls in which two traces differ, frame by frame. Notes and expectations do not count. */
public final class CallDiff {
    /** How far ahead it looks for the traces to agree again. It bounds time and memory. */
    private static final int WINDOW = 512;

    /**
     * Calls of one trace in place of which the other has others, or none.
     *
     * @param frame the frame that they are in
     * @param removed the first trace's
     * @param added the second trace's
     */
    public record Change(long frame, List<NumberedCall> removed, List<NumberedCall> added) {}

    private CallDiff() {}

    /** Reports the changes within some frames, in their order. */
    public static void compare(TraceReader first, TraceReader second, Selection frames, Consumer<Change> changes)
            throws IOException {
        Side a = new Side(first, frames), b = new Side(second, frames);
        while (a.more || b.more) {
            long frame = Math.min(a.nextFrame(), b.nextFrame());
            while (a.fill(frame, 1) + b.fill(frame, 1) > 0) {
                if (!a.window.isEmpty() && !b.window.isEmpty() && same(a.window.getFirst(), b.window.getFirst())) {
                    a.window.removeFirst();
                    b.window.removeFirst();
                } else {
                    compareWindows(a, b, frame, changes);
                }
            }
        }
    }

    private static void compareWindows(Side a, Side b, long frame, Consumer<Change> changes) throws IOException {
        a.fill(frame, WINDOW);
        b.fill(frame, WINDOW);
        List<AbstractDelta<NumberedCall>> deltas = DiffUtils.diff(
                        List.copyOf(a.window), List.copyOf(b.window), CallDiff::same)
                .getDeltas();
        // The last change may be no more than the edge of the window, so it is looked at again.
        deltas = deltas.subList(0, Math.max(1, deltas.size() - 1));
        for (AbstractDelta<NumberedCall> delta : deltas) {
            changes.accept(new Change(
                    frame, delta.getSource().getLines(), delta.getTarget().getLines()));
        }
        a.drop(deltas.getLast().getSource().last() + 1);
        b.drop(deltas.getLast().getTarget().last() + 1);
    }

    private static boolean same(NumberedCall a, NumberedCall b) {
        return a.action().equals(b.action());
    }

    private static final class Side {
        private final Deque<NumberedCall> window = new ArrayDeque<>();
        private final EntryCursor cursor;
        private final Selection frames;
        private final long lastFrame;
        private boolean more;

        Side(TraceReader reader, Selection frames) throws IOException {
            this.cursor = EntryCursor.of(reader);
            this.frames = frames;
            lastFrame = frames.last();
            advance();
        }

        long nextFrame() {
            return more ? cursor.frame() : Long.MAX_VALUE;
        }

        /** Reads a frame's calls until the window has so many, and returns how many it has. */
        int fill(long frame, int size) throws IOException {
            for (; window.size() < size && nextFrame() == frame; advance()) {
                window.add(NumberedCall.at(cursor));
            }
            return window.size();
        }

        void drop(int count) {
            for (int i = 0; i < count; i++) {
                window.removeFirst();
            }
        }

        private void advance() throws IOException {
            do {
                more = cursor.nextCall() && cursor.frame() <= lastFrame;
            } while (more && !frames.contains(cursor.frame()));
        }
    }
}
