package jglide.traces;

import java.io.IOException;
import java.util.EnumMap;
import java.util.Map;
import jglide.api.Display;
import jglide.api.Profile;
import jglide.traces.expect.Expectation;
import jglide.traces.expect.FrameChecksums;
import jglide.traces.expect.Measure;
import org.jspecify.annotations.Nullable;

/** What the players of both kinds of trace share: they count frames and test expectations. */
public abstract class TracePlayer {
    private final FrameChecksums checksums = new FrameChecksums();
    private final Display display;
    private final Profile profile;
    private long frames, tested, failed;

    /** Plays on a board with this picture, and tests the expectations of a profile. */
    protected TracePlayer(Display display, Profile profile) {
        this.display = display;
        this.profile = profile;
    }

    /** Returns the picture. */
    public final Display display() {
        return display;
    }

    /** Returns something that the last call gave. A card gives only its frames' checksums. */
    public int observe(Measure measure) {
        return switch (measure) {
            case COLOR -> checksums.color(display);
            case AUX -> checksums.aux(display);
            case OUTPUT, RESULT -> throw new IllegalArgumentException("a write gives no " + measure);
        };
    }

    /** Returns an expectation as the last call would have met it. */
    public final Expectation renew(Expectation expectation) {
        Map<Measure, Integer> values = new EnumMap<>(expectation.values());
        values.replaceAll((measure, _) -> observe(measure));
        return new Expectation(expectation.call(), expectation.profile(), values);
    }

    /** Returns the checksums of the frame that is shown, as an expectation under the profile. */
    public final Expectation frameExpectation() {
        return checksums.expectation(display, profile);
    }

    /** Returns the line of the entry being played, or 0 if it has none. */
    public abstract long line();

    /** Returns how many frames have been shown. */
    public final long frames() {
        return frames;
    }

    /** Returns how many expectations have been tested. */
    public final long tested() {
        return tested;
    }

    /** Returns how many expectations have failed. */
    public final long failed() {
        return failed;
    }

    /** Counts a frame, and returns whether the listener wants more. */
    protected final boolean show(Player.Listener listener) throws IOException {
        return listener.frameShown(frames++, display);
    }

    /** Tests an expectation if it applies under the profile. */
    protected final void test(@Nullable Expectation expectation, Player.Listener listener) {
        if (expectation == null || !expectation.appliesTo(profile)) {
            return;
        }
        Call call = expectation.call();
        long frame = call == Call.grBufferSwap ? frames - 1 : frames;
        boolean holds = true;
        for (Map.Entry<Measure, Integer> expected : expectation.values().entrySet()) {
            int actual = observe(expected.getKey());
            if (actual != expected.getValue()) {
                holds = false;
                listener.mismatch(new Mismatch(frame, line(), call, expected.getKey(), expected.getValue(), actual));
            }
        }
        tested++;
        failed += holds ? 0 : 1;
    }
}
