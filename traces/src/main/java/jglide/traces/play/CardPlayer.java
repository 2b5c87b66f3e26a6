package jglide.traces.play;

import java.io.IOException;
import java.io.UncheckedIOException;
import jglide.api.Card;
import jglide.api.Profile;
import jglide.api.register.Pci;
import jglide.traces.Player;
import jglide.traces.RegisterReader;
import jglide.traces.TraceException;
import jglide.traces.TracePlayer;
import jglide.traces.card.CardWrites;
import jglide.traces.card.Remark;

/** Makes a register trace's accesses on a card, and tests its expectations. One player follows one trace. */
public final class CardPlayer extends TracePlayer {
    private final Card card;
    private final String name;
    private long line;

    /**
     * Puts a card where a register trace starts.
     *
     * @param profile the profile whose expectations apply
     * @param name what messages call the trace
     */
    public CardPlayer(Card card, Profile profile, String name) {
        super(card.display(), profile);
        this.card = card;
        this.name = name;
        start(card);
    }

    /** Resets a card and allows every write to it, which is how a register trace finds it. */
    public static void start(Card card) {
        card.reset();
        card.writeConfig(Pci.INIT_ENABLE, Pci.ALLOW_WRITES);
    }

    /** Returns the card. */
    public Card card() {
        return card;
    }

    /** Plays a trace as it is read, in constant memory, until it ends or the listener has had enough. */
    public void play(RegisterReader reader, Player.Listener listener) throws IOException {
        CardWrites writes = new CardWrites();
        while (reader.read(writes) && play(writes, listener)) {
            writes.clear();
        }
    }

    /** Plays a run in which only the last access may be a swap. Returns false if the listener ended it. */
    public boolean play(CardWrites writes, Player.Listener listener) throws IOException {
        int from = 0;
        for (Remark remark : writes.remarks()) {
            if (!playUpTo(writes, from, remark.position(), listener)) {
                return false;
            }
            from = remark.position();
            line = remark.line();
            test(remark.expectation(), listener);
        }
        return playUpTo(writes, from, writes.size(), listener);
    }

    /** Makes the accesses from one number up to another and nothing else: no frame is counted and nothing is tested. */
    public void execute(CardWrites writes, int from, int to) throws TraceException {
        try {
            writes.play(card, from, to);
        } catch (UncheckedIOException e) {
            throw new TraceException(name, "restore: " + e.getMessage());
        }
    }

    @Override
    public long line() {
        return line;
    }

    private boolean playUpTo(CardWrites writes, int from, int to, Player.Listener listener) throws IOException {
        execute(writes, from, to);
        return from == to || !writes.isSwap(to - 1) || show(listener);
    }
}
