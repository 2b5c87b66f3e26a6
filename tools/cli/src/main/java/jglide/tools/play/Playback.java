package jglide.tools.play;

import static jglide.tools.console.Plurals.count;

import java.io.Closeable;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import jglide.api.Card;
import jglide.api.Device;
import jglide.api.Display;
import jglide.api.Glide;
import jglide.tools.console.Exit;
import jglide.tools.files.TraceInput;
import jglide.traces.CallReader;
import jglide.traces.Mismatch;
import jglide.traces.Player;
import jglide.traces.RegisterReader;
import jglide.traces.TraceException;
import jglide.traces.TracePlayer;
import jglide.traces.TraceReader;
import jglide.traces.format.OutputFormat;
import jglide.traces.play.BackendChoice;
import jglide.traces.play.CardPlayer;
import jglide.traces.validate.Finding;
import jglide.traces.validate.ValidatingGlide;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** One run through a trace of any kind as it is read, with its progress and the backend's complaints for the user. */
public final class Playback implements Closeable {
    /** Takes each frame, counted from 0, and returns whether to play on. */
    public interface Viewer {
        boolean show(long frame, Display display) throws IOException;
    }

    private final TraceInput input;
    private final TraceReader reader;
    private final String name;
    private final BackendChoice backend;
    private @Nullable TracePlayer player;
    private long frames, findings;

    public Playback(TraceInput input, BackendChoice backend) throws IOException {
        this.input = input;
        this.reader = input.read();
        this.name = input.name();
        this.backend = backend;
        LoggerFactory.getLogger(Playback.class)
                .debug(
                        "playing {} on {}: {}",
                        name,
                        backend.backend(),
                        backend.options().withBoard(reader.board()));
    }

    /** Returns how many frames have been shown. */
    public long frames() {
        return frames;
    }

    /** Plays the trace. An expectation that fails is only a warning. */
    public void replay(Viewer viewer) throws IOException {
        play(viewer, (mismatch, _) -> warn(mismatch.describe()), null);
    }

    /** Plays the trace, prints each kind of misuse in it, and returns the exit status. */
    public int validate(PrintWriter out, Viewer viewer) throws IOException {
        if (reader instanceof RegisterReader) {
            throw new TraceException(name, "nothing to validate: a register trace has no Glide calls");
        }
        play(viewer, (mismatch, _) -> warn(mismatch.describe()), finding -> {
            findings++;
            print(out, finding.describe());
        });
        out.println(name + ": " + (findings == 0 ? "no misuse found" : count(findings, "kind") + " of misuse"));
        return findings == 0 ? Exit.OK : Exit.MISMATCH;
    }

    /** Plays the trace, prints each mismatch and a verdict, and returns the exit status. */
    public int check(PrintWriter out, BiConsumer<Mismatch, Display> witness) throws IOException {
        TracePlayer done =
                play((_, _) -> true, witness.andThen((mismatch, _) -> print(out, mismatch.describe())), null);
        if (done.tested() == 0) {
            String advice = reader instanceof RegisterReader && OutputFormat.of(input.path()) == null
                    ? "; convert it to a .gtrace file, to which check --update adds checksums"
                    : "";
            throw new TraceException(
                    name, "nothing to check: no expect line applies under " + backend.profile() + advice);
        }
        String expectations = count(done.tested(), "expectation");
        out.println(
                done.failed() == 0
                        ? "ok    " + name + ": " + count(frames, "frame") + ", " + expectations
                        : "FAIL  " + name + ": " + done.failed() + " of " + expectations + " failed");
        return done.failed() == 0 ? Exit.OK : Exit.MISMATCH;
    }

    @Override
    public void close() throws IOException {
        input.hideProgress();
        reader.close();
    }

    private TracePlayer play(
            Viewer viewer, BiConsumer<Mismatch, Display> mismatches, @Nullable Consumer<Finding> misuse)
            throws IOException {
        Player.Listener listener = new Player.Listener() {
            @Override
            public boolean frameShown(long frame, Display display) throws IOException {
                return show(display, viewer);
            }

            @Override
            public void mismatch(Mismatch mismatch) {
                mismatches.accept(mismatch, Objects.requireNonNull(player).display());
            }
        };
        switch (reader) {
            case CallReader calls -> play(calls, listener, misuse);
            case RegisterReader writes -> play(writes, listener);
        }
        input.warnIfCutOff(reader);
        return Objects.requireNonNull(player);
    }

    private void play(CallReader calls, Player.Listener listener, @Nullable Consumer<Finding> misuse)
            throws IOException {
        try (Device device = backend.open(reader.board())) {
            Glide glide = misuse == null ? device.glide() : new ValidatingGlide(device.glide(), reader.board(), misuse);
            glide.grErrorSetCallback((message, _) -> warn(message));
            Player playing = new Player(glide, device.display(), backend.profile());
            player = playing;
            playing.play(calls, listener);
            if (glide instanceof ValidatingGlide validator) {
                validator.finish();
            }
        }
    }

    private void play(RegisterReader writes, Player.Listener listener) throws IOException {
        try (Card card = backend.openCard(reader.board(), name)) {
            CardPlayer playing = new CardPlayer(card, backend.profile(), name);
            player = playing;
            playing.play(writes, listener);
        }
    }

    private boolean show(Display display, Viewer viewer) throws IOException {
        input.showProgress(frames);
        return viewer.show(frames++, display);
    }

    private void warn(String message) {
        input.warn(place(), message);
    }

    private void print(PrintWriter out, String text) {
        input.hideProgress();
        out.println(place() + ": " + text);
    }

    /** Returns the line being played. */
    private String place() {
        return player == null || player.line() == 0 ? name : name + ":" + player.line();
    }
}
