package jglide.traces.edit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import jglide.api.Card;
import jglide.api.Profile;
import jglide.traces.RegisterReader;
import jglide.traces.RegisterWriter;
import jglide.traces.Selection;
import jglide.traces.card.CardAccess;
import jglide.traces.card.CardWrites;
import jglide.traces.card.RegisterCursor;
import jglide.traces.expect.Expectation;
import jglide.traces.format.OutputFormat;
import jglide.traces.format.TraceFiles;
import jglide.traces.format.TraceSource;
import jglide.traces.play.BackendChoice;
import jglide.traces.play.CardPlayer;
import org.jspecify.annotations.Nullable;

/** Cuts frames out of a register trace. Each run of them starts with the card's saved state, so it stands alone. */
final class RegisterTrimmer {
    /** The frames before a run that are always drawn: one for each of up to three colour buffers. */
    private static final int LEAD_IN = 3;

    private final RegisterCursor cursor;
    private final CardPlayer player, otherPlayer;
    private final Profile profile;
    private final RegisterWriter out;
    private boolean more, hasChecksums, skimmed, unchecked;
    private long written, proven, brokenUnderOther;

    private RegisterTrimmer(
            RegisterReader reader, CardPlayer player, CardPlayer otherPlayer, Profile profile, RegisterWriter out)
            throws IOException {
        this.player = player;
        this.otherPlayer = otherPlayer;
        this.profile = profile;
        this.out = out;
        cursor = new RegisterCursor(reader);
        more = cursor.next();
    }

    /** Skims the trace into a temporary file first, since nothing may be written before the frames are proven right. */
    static Trimmer.Result trim(
            TraceSource source, RegisterReader reader, BackendChoice backend, Selection frames, RegisterWriter out)
            throws IOException {
        Path file = Files.createTempFile("jglide-", ".gtrace");
        file.toFile().deleteOnExit();
        try {
            Trimmer.Result result;
            try (RegisterWriter attempt =
                    OutputFormat.GTRACE.liveRegisterWriter(Files.newOutputStream(file), reader.board())) {
                result = pass(reader, source.name(), backend, frames, true, attempt);
            }
            try (RegisterReader again = (RegisterReader) (result == null ? source.read() : TraceFiles.open(file))) {
                if (result == null) {
                    return Objects.requireNonNull(pass(again, source.name(), backend, frames, false, out));
                }
                for (CardWrites writes = new CardWrites(); again.read(writes); writes.clear()) {
                    writes.copyTo(out);
                }
                return result;
            }
        } finally {
            Files.delete(file);
        }
    }

    /** Returns null if the frames need triangles that were skimmed over. */
    private static Trimmer.@Nullable Result pass(
            RegisterReader reader,
            String name,
            BackendChoice backend,
            Selection frames,
            boolean maySkim,
            RegisterWriter out)
            throws IOException {
        BackendChoice other = backend.underOtherProfile();
        try (Card card = backend.openCard(reader.board(), name);
                Card otherCard = other.openCard(reader.board(), name)) {
            RegisterTrimmer trimmer = new RegisterTrimmer(
                    reader,
                    new CardPlayer(card, backend.profile(), name),
                    new CardPlayer(otherCard, other.profile(), name),
                    backend.profile(),
                    out);
            for (Selection run : frames.runs()) {
                trimmer.playUpTo(run.first(), maySkim);
                trimmer.copyUpTo(run.last());
                run.requireWithin(name, "frame", trimmer.cursor.frames());
                if (trimmer.skimmed && trimmer.proven < trimmer.written) {
                    return null;
                }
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

    private void playUpTo(long first, boolean maySkim) throws IOException {
        for (; more && cursor.frame() < first; more = cursor.next()) {
            Expectation expectation = cursor.expectation();
            if (expectation != null) {
                hasChecksums |= expectation.identifiesFrame(profile);
            } else if (maySkim && hasChecksums && cursor.frame() < first - LEAD_IN && cursor.drawsTriangle()) {
                skimmed = true;
            } else {
                cursor.execute(player);
            }
        }
        if (more && first > 0) {
            CardWrites start = new CardWrites();
            start.add(CardAccess.Restore.of(player.card()));
            start.addNote(Trimmer.startOf(first), 0);
            start.copyTo(out);
            otherPlayer.execute(start, 0, 1);
        }
    }

    private void copyUpTo(long last) throws IOException {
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

    private void keep(Expectation expectation) throws IOException {
        if (unchecked && expectation.appliesTo(profile)) {
            unchecked = false;
            proven += expectation.identifiesFrame(profile)
                            && player.renew(expectation).equals(expectation)
                    ? 1
                    : 0;
        }
        // The saved state has the pixels of one profile, which may spoil the other's checksums.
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
