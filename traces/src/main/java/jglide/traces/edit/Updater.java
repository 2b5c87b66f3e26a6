package jglide.traces.edit;

import java.io.IOException;
import jglide.api.Profile;
import jglide.traces.EntryCursor;
import jglide.traces.TracePlayer;
import jglide.traces.TraceReader;
import jglide.traces.TraceWriter;
import jglide.traces.expect.Expectation;
import jglide.traces.play.BackendChoice;
import jglide.traces.play.Playthrough;

/** Copies a trace with the expectations that a backend meets. Those of the other profile stay as they are. */
public final class Updater {
    /**
     * What changed.
     *
     * @param frames the trace's frames
     * @param added the frames that had no checksums under the profile
     * @param renewed the expectations that did not hold
     */
    public record Result(long frames, long added, long renewed) {}

    private final Profile profile;
    private final TracePlayer player;
    private final TraceWriter out;
    private boolean unchecked;
    private long added, renewed;

    private Updater(Profile profile, TracePlayer player, TraceWriter out) {
        this.profile = profile;
        this.player = player;
        this.out = out;
    }

    /** Gives every frame its checksums, and every expectation that applies its actual values. */
    public static Result update(TraceReader reader, BackendChoice backend, TraceWriter out) throws IOException {
        return update(reader, "the trace", backend, out);
    }

    /** Does the same for a trace that messages call by a name. */
    public static Result update(TraceReader reader, String name, BackendChoice backend, TraceWriter out)
            throws IOException {
        try (Playthrough trace = new Playthrough(reader, name, backend)) {
            return new Updater(backend.profile(), trace.player(), out).copy(trace.cursor());
        }
    }

    private Result copy(EntryCursor cursor) throws IOException {
        while (cursor.next()) {
            Expectation expectation = cursor.expectation();
            if (expectation != null && expectation.appliesTo(profile)) {
                renew(expectation);
                continue;
            }
            if (cursor.isCall()) {
                completeFrame();
                cursor.execute(player);
                unchecked = cursor.endsFrame();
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
            out.expect(expectation);
            return;
        }
        renewed++;
        if (expectation.profile() == null) {
            out.expect(expectation.under(profile.other()));
        }
        out.expect(actual.under(profile));
    }

    private void completeFrame() throws IOException {
        if (unchecked) {
            out.expect(player.frameExpectation());
            added++;
        }
    }
}
