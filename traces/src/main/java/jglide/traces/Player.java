package jglide.traces;

import java.io.IOException;
import java.util.EnumMap;
import java.util.Map;
import jglide.api.Display;
import jglide.api.Glide;
import jglide.api.Profile;
import jglide.traces.expect.Expectation;
import jglide.traces.expect.FrameChecksums;
import jglide.traces.expect.Measure;
import org.jspecify.annotations.Nullable;

/** Makes a trace's calls on a backend, and tests its expectations. One player follows one trace from its start. */
public final class Player {
    /** Follows the playing. */
    public interface Listener {
        /** Hears that a frame, counted from 0, is on the display. Returns whether to play on. */
        default boolean frameShown(long frame, Display display) throws IOException {
            return true;
        }

        /** Hears of a value that is not as expected. */
        default void mismatch(Mismatch mismatch) {}
    }

    private final Outputs outputs = new Outputs();
    private final FrameChecksums checksums = new FrameChecksums();
    private final Dispatcher dispatcher;
    private final Display display;
    private final Profile profile;
    private @Nullable TraceBuffer running;
    private long frames, line, tested, failed;

    /**
     * Creates a player.
     *
     * @param glide a device's calls, or a decorator of them
     * @param display the device's picture
     * @param profile the profile whose expectations apply
     */
    public Player(Glide glide, Display display, Profile profile) {
        this.dispatcher = new Dispatcher(glide, outputs);
        this.display = display;
        this.profile = profile;
    }

    /** Plays a trace as it is read, in constant memory, until it ends or the listener has had enough. */
    public void play(CallReader reader, Listener listener) throws IOException {
        TraceBuffer entries = new TraceBuffer();
        while (reader.read(entries) && play(entries, listener)) {
            entries.clear();
        }
    }

    /** Plays all the entries of a buffer. Returns false if the listener ended it. */
    public boolean play(TraceBuffer entries, Listener listener) throws IOException {
        for (int from = 0, stop; from < entries.size(); from = stop + 1) {
            stop = entries.nextStop(from);
            running = entries;
            try {
                execute(entries, from, Math.min(stop + 1, entries.size()));
            } finally {
                line = line();
                running = null;
            }
            if (stop < entries.size() && !stopAt(entries, stop, listener)) {
                return false;
            }
        }
        return true;
    }

    private boolean stopAt(TraceBuffer entries, int entry, Listener listener) throws IOException {
        Expectation expectation = entries.expectation(entry);
        if (expectation != null && expectation.appliesTo(profile)) {
            test(expectation, listener);
        }
        return entries.call(entry) != Call.grBufferSwap || listener.frameShown(frames++, display);
    }

    /** Makes the calls from one entry up to another and nothing else: no frame is counted and nothing is tested. */
    public void execute(TraceBuffer entries, int from, int to) {
        entries.run(dispatcher, from, to);
    }

    /** Returns something that the last call gave. */
    public int observe(Measure measure) {
        return switch (measure) {
            case COLOR -> checksums.color(display);
            case AUX -> checksums.aux(display);
            case OUTPUT -> outputs.checksum();
            case RESULT -> outputs.result;
        };
    }

    /** Returns an expectation as the last call would have met it. */
    public Expectation renew(Expectation expectation) {
        Map<Measure, Integer> values = new EnumMap<>(expectation.values());
        values.replaceAll((measure, _) -> observe(measure));
        return new Expectation(expectation.call(), expectation.profile(), values);
    }

    /** Returns how many frames have been shown. */
    public long frames() {
        return frames;
    }

    /** Returns the line of the entry being played. */
    public long line() {
        return running == null ? line : running.lineAtWord(dispatcher.current);
    }

    /** Returns how many expectations have been tested. */
    public long tested() {
        return tested;
    }

    /** Returns how many expectations have failed. */
    public long failed() {
        return failed;
    }

    private void test(Expectation expectation, Listener listener) {
        Call call = expectation.call();
        long frame = call == Call.grBufferSwap ? frames - 1 : frames;
        boolean holds = true;
        for (Map.Entry<Measure, Integer> expected : expectation.values().entrySet()) {
            int actual = observe(expected.getKey());
            if (actual != expected.getValue()) {
                holds = false;
                listener.mismatch(new Mismatch(frame, line, call, expected.getKey(), expected.getValue(), actual));
            }
        }
        tested++;
        failed += holds ? 0 : 1;
    }
}
