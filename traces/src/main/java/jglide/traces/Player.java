package jglide.traces;

import java.io.IOException;
import jglide.api.Display;
import jglide.api.Glide;
import jglide.api.Profile;
import jglide.traces.expect.Measure;
import org.jspecify.annotations.Nullable;

/** Makes a trace's calls on a backend, and tests its expectations. One player follows one trace from its start. */
public final class Player extends TracePlayer {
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

    private final Dispatcher dispatcher;

    private @Nullable TraceBuffer running;
    private long line;

    /**
     * Creates a player.
     *
     * @param glide a device's calls, or a decorator of them
     * @param display the device's picture
     * @param profile the profile whose expectations apply
     */
    public Player(Glide glide, Display display, Profile profile) {
        super(display, profile);
        dispatcher = new Dispatcher(glide, outputs);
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
        test(entries.expectation(entry), listener);
        return entries.call(entry) != Call.grBufferSwap || show(listener);
    }

    /** Makes the calls from one entry up to another and nothing else: no frame is counted and nothing is tested. */
    public void execute(TraceBuffer entries, int from, int to) {
        entries.run(dispatcher, from, to);
    }

    @Override
    public int observe(Measure measure) {
        return switch (measure) {
            case COLOR, AUX -> super.observe(measure);
            case OUTPUT -> outputs.checksum();
            case RESULT -> outputs.result;
        };
    }

    @Override
    public long line() {
        return running == null ? line : running.lineAtWord(dispatcher.current);
    }
}
