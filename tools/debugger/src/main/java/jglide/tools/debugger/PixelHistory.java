package jglide.tools.debugger;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import jglide.traces.Call;
import jglide.traces.Invocation;
import jglide.voodoo.inspect.ColorBuffer;
import jglide.voodoo.inspect.PixelEvent;
import jglide.voodoo.inspect.PixelValue;
import jglide.voodoo.inspect.PixelWatch;
import jglide.voodoo.inspect.Reading;
import org.jspecify.annotations.Nullable;

/**
 * All that covered a pixel during a frame.
 *
 * @param frame the frame
 * @param x the column
 * @param y the row, from the top whatever the origin
 * @param buffer the buffer that has the result, by its role before the swap
 * @param events what covered the pixel, in either colour buffer
 * @param result what the pixel held in the end
 */
public record PixelHistory(int frame, int x, int y, ColorBuffer buffer, List<Event> events, PixelValue result) {
    /**
     * One thing that covered the pixel.
     *
     * @param listed the call that it came from
     * @param detail what happened
     */
    public record Event(ListedCall listed, PixelEvent detail) {}

    private static final Set<Call> CULLABLE = EnumSet.of(Call.grDrawTriangle, Call.grAADrawTriangle);

    /** Plays a frame from its start, all but its swap. Without a buffer, it takes the one that the frame ends up in. */
    static PixelHistory record(FramePlayer player, Frame frame, int x, int y, @Nullable ColorBuffer wanted) {
        if (x < 0 || y < 0) {
            throw new IllegalArgumentException("there is no pixel " + x + "," + y + "; the top left one is 0,0");
        }
        List<Event> events = new ArrayList<>();
        try (PixelWatch watch = player.inspector.watchPixel(x, y)) {
            for (long call = frame.firstCall; call < frame.endCall() - (frame.isShown() ? 1 : 0); call++) {
                player.play(frame, call + 1);
                for (PixelEvent event : take(watch, player, frame, call)) {
                    events.add(new Event(player.list(frame, call), event));
                }
            }
        }
        ColorBuffer buffer =
                wanted != null ? wanted : frame.isShown() ? ColorBuffer.BACK : player.inspector.activeBuffer();
        return new PixelHistory(frame.number, x, y, buffer, List.copyOf(events), player.inspector.pixel(buffer, x, y));
    }

    private static List<PixelEvent> take(PixelWatch watch, FramePlayer player, Frame frame, long call) {
        Invocation made =
                watch.reachedChip() || !player.complaints.isEmpty() || frame.kind(frame.indexOf(call)) != CallKind.DRAW
                        ? null
                        : player.invocation(frame, call);
        return made != null && CULLABLE.contains(made.call())
                ? watch.take(made.vertices(0)[0], made.vertices(1)[0], made.vertices(2)[0])
                : watch.take();
    }

    /** Returns one JSON object, whose {@code final} is the result. */
    public String toJson() throws IOException {
        var object = JSON.std
                .composeString()
                .startObject()
                .put("frame", frame)
                .put("x", x)
                .put("y", y)
                .put("buffer", buffer.toString());
        var list = object.startArrayField("events");
        for (Event event : events) {
            PixelEvent detail = event.detail;
            list.startObject()
                    .put("call", event.listed.call())
                    .put("text", event.listed.text())
                    .put("kind", detail.kind().toString())
                    .put("passed", detail.outcome() == PixelEvent.Outcome.PASSED)
                    .put("outcome", detail.outcome().toString())
                    .put("buffer", detail.buffer().toString())
                    .putObject("before", detail.before())
                    .putObject("after", detail.after())
                    .putObject("readings", detail.readings())
                    .end();
        }
        return list.end().putObject("final", result).end().finish();
    }

    /** Returns the history as lines for a terminal. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder("Pixel " + x + "," + y + " of frame " + frame + "\n");
        for (Event event : events) {
            PixelEvent detail = event.detail;
            text.append("\n" + event.listed.call() + " " + event.listed.text() + "\n");
            text.append(
                    "  " + detail.kind() + (detail.buffer() == buffer ? "" : " in the " + detail.buffer() + " buffer")
                            + ": " + detail.outcome() + "\n");
            Reading.Unit unit = null;
            for (Reading reading : detail.readings()) {
                text.append("    %-10s %-24s %s\n"
                        .formatted(reading.unit() == unit ? "" : reading.unit(), reading.name(), reading.text()));
                unit = reading.unit();
            }
            if (detail.outcome() == PixelEvent.Outcome.PASSED) {
                text.append("  " + detail.before() + " -> " + detail.after() + "\n");
            }
        }
        return text + (events.isEmpty() ? "\nNothing covered it in this frame.\n" : "") + "\nFinal: " + result;
    }
}
