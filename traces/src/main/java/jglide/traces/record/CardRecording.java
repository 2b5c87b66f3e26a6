package jglide.traces.record;

import java.io.Closeable;
import java.io.IOException;
import jglide.api.Card;
import jglide.traces.RegisterWriter;
import jglide.traces.Selection;
import jglide.traces.card.CardAccess;
import jglide.traces.card.CardWrites;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** One trace of a {@link CardRecorder}. Each run of its selected frames starts with the card's saved state. */
final class CardRecording implements Closeable {
    /** Starts the trace when its first frame begins. */
    interface Opener {
        RegisterWriter open() throws IOException;
    }

    private final Opener opener;
    private final Selection selected;
    private @Nullable RegisterWriter writer;

    /** The writer, while the frame is selected and nothing has failed. */
    private @Nullable RegisterWriter active;

    private @Nullable IOException failure;
    private long frame;

    CardRecording(Opener opener, Selection selected) {
        this.opener = opener;
        this.selected = selected;
    }

    boolean isActive() {
        return active != null;
    }

    void beginFrame(Card card) throws IOException {
        if (failure != null || !selected.contains(frame)) {
            active = null;
        } else if (active == null) {
            CardWrites start = new CardWrites();
            start.add(CardAccess.Restore.of(card));
            RegisterWriter opened = writer == null ? opener.open() : writer;
            writer = opened;
            start.copyTo(opened);
            opened.flush();
            active = opened;
        }
    }

    void write(CardWrites writes) {
        try {
            if (active != null) {
                writes.copyTo(active);
            }
        } catch (IOException e) {
            fail(e);
        }
    }

    void endFrame(Card card) {
        try {
            if (active != null) {
                active.flush();
            }
            frame++;
            beginFrame(card);
        } catch (IOException e) {
            fail(e);
        }
    }

    @Override
    public void close() throws IOException {
        try (RegisterWriter _ = writer) {
            if (failure != null) {
                throw failure;
            }
            if (writer == null) {
                throw new IOException("nothing was recorded: the program ended before frame " + selected.first());
            }
        }
    }

    private void fail(IOException cause) {
        active = null;
        failure = new IOException("the recording stops in frame " + frame + ": " + cause.getMessage(), cause);
        LoggerFactory.getLogger(CardRecorder.class).error("{}", failure.getMessage());
    }
}
