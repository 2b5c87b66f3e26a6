package jglide.traces.edit;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import jglide.api.Card;
import jglide.api.Profile;
import jglide.traces.EntryCursor;
import jglide.traces.RegisterReader;
import jglide.traces.RegisterWriter;
import jglide.traces.Selection;
import jglide.traces.card.CardAccess;
import jglide.traces.card.CardWrites;
import jglide.traces.expect.Expectation;
import jglide.traces.play.BackendChoice;
import jglide.traces.play.CardPlayer;
import jglide.traces.play.Playthrough;

/** Cuts frames out of a register trace. Each run of them starts with the card's saved state, so it stands alone. */
final class RegisterTrimmer {
    private final EntryCursor cursor;
    private final CardPlayer player, otherPlayer;
    private final Profile profile;
    private final RegisterWriter out;
    private boolean more, unchecked;
    private long written, brokenUnderOther;

    private RegisterTrimmer(Playthrough trace, CardPlayer otherPlayer, Profile profile, RegisterWriter out)
            throws IOException {
        this.otherPlayer = otherPlayer;
        this.profile = profile;
        this.out = out;
        cursor = trace.cursor();
        player = (CardPlayer) trace.player();
        more = cursor.next();
    }

    static Trimmer.Result trim(
            RegisterReader reader, String name, BackendChoice backend, Selection frames, RegisterWriter out)
            throws IOException {
        BackendChoice other = backend.underOtherProfile();
        try (Playthrough trace = new Playthrough(reader, name, backend);
                Card otherCard = other.openCard(reader.board(), name)) {
            RegisterTrimmer trimmer = new RegisterTrimmer(
                    trace, new CardPlayer(otherCard, other.profile(), name), backend.profile(), out);
            for (Selection run : frames.runs()) {
                trimmer.copy(run);
                run.requireWithin(name, "frame", trace.cursor().frames());
            }
            List<String> remarks = new ArrayList<>();
            if (trimmer.brokenUnderOther > 0) {
                remarks.add(Trimmer.leftOutUnderOther(backend, trimmer.brokenUnderOther));
            }
            if (reader.cutOff() != null) {
                remarks.add(reader.cutOff());
            }
            return new Trimmer.Result(trimmer.written, remarks);
        }
    }

    private void copy(Selection run) throws IOException {
        long first = run.first(), last = run.last();
        for (; more && cursor.frame() < first; more = cursor.next()) {
            cursor.execute(player);
        }
        if (more && first > 0) {
            CardWrites start = new CardWrites();
            start.add(CardAccess.Restore.of(player.card()));
            start.addNote(Trimmer.startOf(first), 0);
            start.copyTo(out);
            otherPlayer.execute(start, 0, 1);
        }
        for (; more && cursor.frame() <= last; more = cursor.next()) {
            Expectation expectation = cursor.expectation();
            if (expectation != null) {
                keep(expectation);
                continue;
            }
            if (cursor.isCall()) {
                completeFrame();
                cursor.execute(player);
                cursor.execute(otherPlayer);
                unchecked = cursor.endsFrame();
                written += unchecked ? 1 : 0;
            }
            cursor.copyTo(out);
        }
        completeFrame();
    }

    /** The saved state has the pixels of one profile, which may spoil the other's checksums. */
    private void keep(Expectation expectation) throws IOException {
        unchecked &= !expectation.appliesTo(profile);
        if (!expectation.appliesTo(profile.other())
                || otherPlayer.renew(expectation).equals(expectation)) {
            out.expect(expectation);
            return;
        }
        brokenUnderOther++;
        if (expectation.profile() == null) {
            out.expect(expectation.under(profile));
        }
    }

    private void completeFrame() throws IOException {
        if (unchecked) {
            out.expect(player.frameExpectation());
            unchecked = false;
        }
    }
}
