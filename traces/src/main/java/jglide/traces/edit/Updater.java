package jglide.traces.edit;

import java.io.IOException;
import jglide.api.Device;
import jglide.traces.Call;
import jglide.traces.CallReader;
import jglide.traces.CallWriter;
import jglide.traces.Player;
import jglide.traces.TraceBuffer;
import jglide.traces.TraceCursor;
import jglide.traces.expect.Expectation;
import jglide.traces.expect.FrameChecksums;
import jglide.traces.play.BackendChoice;

/** Copies a trace with the expectations that a renderer meets. Those of the other profile stay as they are. */
public final class Updater {
    /**
     * What changed.
     *
     * @param frames the trace's frames
     * @param added the frames that had no checksums under the profile
     * @param renewed the expectations that did not hold
     */
    public record Result(long frames, long added, long renewed) {}

    private final TraceBuffer replacement = new TraceBuffer();
    private final FrameChecksums checksums = new FrameChecksums();
    private final BackendChoice renderer;
    private final Device device;
    private final Player player;
    private final CallWriter out;
    private boolean unchecked;
    private long added, renewed;

    private Updater(BackendChoice renderer, Device device, CallWriter out) {
        this.renderer = renderer;
        this.device = device;
        this.out = out;
        player = renderer.player(device);
    }

    /** Gives every frame its checksums, and every expectation that applies its actual values. */
    public static Result update(CallReader reader, BackendChoice renderer, CallWriter out) throws IOException {
        try (Device device = renderer.open(reader.board())) {
            return new Updater(renderer, device, out).copy(new TraceCursor(reader));
        }
    }

    private Result copy(TraceCursor cursor) throws IOException {
        while (cursor.next()) {
            Expectation expectation = cursor.expectation();
            if (expectation != null && expectation.appliesTo(renderer.profile())) {
                renew(expectation);
                continue;
            }
            if (cursor.call() != null) {
                completeFrame();
                cursor.execute(player);
                unchecked = cursor.call() == Call.grBufferSwap;
            }
            cursor.copyTo(out);
        }
        completeFrame();
        return new Result(cursor.frames(), added, renewed);
    }

    private void renew(Expectation expectation) throws IOException {
        Expectation actual = player.renew(expectation);
        unchecked = false;
        if (actual.equals(expectation)) {
            write(expectation);
            return;
        }
        renewed++;
        if (expectation.profile() == null) {
            write(expectation.under(renderer.underOtherProfile().profile()));
        }
        write(actual.under(renderer.profile()));
    }

    private void completeFrame() throws IOException {
        if (unchecked) {
            write(checksums.expectation(device.display(), renderer.profile()));
            added++;
        }
    }

    private void write(Expectation expectation) throws IOException {
        replacement.clear();
        replacement.addExpectation(expectation, 0);
        out.write(replacement);
    }
}
