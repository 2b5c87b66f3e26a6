package jglide.traces.edit;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import jglide.api.Board;
import jglide.api.Device;
import jglide.traces.Call;
import jglide.traces.CallReader;
import jglide.traces.CallWriter;
import jglide.traces.Player;
import jglide.traces.TraceBuffer;
import jglide.traces.TraceCursor;
import jglide.traces.expect.Expectation;
import jglide.traces.expect.Measure;
import jglide.traces.format.OutputFormat;
import jglide.traces.format.TraceSource;
import jglide.traces.play.BackendChoice;
import org.jspecify.annotations.Nullable;

/** A run of a trace's frames in a temporary file, with what they gave in the whole trace. */
final class Excerpt implements Closeable {
    private final Path file = Files.createTempFile("jglide-", ".gtrace");
    private final BackendChoice renderer;
    private final Board board;
    private final CallWriter writer;

    /** Each frame's two checksums. */
    private final List<Long> checksums = new ArrayList<>();

    /** The frames that have an expectation under the profile, and the expectations that fail in the whole trace. */
    private final BitSet checkedFrames = new BitSet(), failing = new BitSet();

    /** The frames for which the trace gives both checksums. */
    private final BitSet identifiedFrames = new BitSet();

    private int expectations;
    private boolean concernsOtherProfile;

    Excerpt(BackendChoice renderer, Board board) throws IOException {
        this.renderer = renderer;
        this.board = board;
        file.toFile().deleteOnExit();
        writer = OutputFormat.GTRACE.liveWriter(Files.newOutputStream(file), board);
    }

    /** Adds an entry that a player of the whole trace has just passed. */
    void add(TraceCursor cursor, Player player) throws IOException {
        cursor.copyTo(writer);
        Expectation expectation = cursor.expectation();
        if (cursor.call() == Call.grBufferSwap) {
            checksums.add(checksums(player));
        } else if (expectation != null) {
            if (expectation.appliesTo(renderer.profile())) {
                failing.set(expectations, !player.renew(expectation).equals(expectation));
                if (expectation.call() == Call.grBufferSwap) {
                    checkedFrames.set(checksums.size() - 1);
                }
                if (expectation.identifiesFrame(renderer.profile())) {
                    identifiedFrames.set(checksums.size() - 1);
                }
            }
            concernsOtherProfile |= expectation.profile() != renderer.profile();
            expectations++;
        }
    }

    /** Returns whether the trace's own expectations prove every frame right. */
    boolean meetsItsChecksums() {
        return failing.isEmpty() && identifiedFrames.cardinality() == frames();
    }

    int frames() {
        return checksums.size();
    }

    /**
     * Plays the frames after an opening. Returns the expectations that fail only now, such as those of pixel counts, or
     * null if any picture differs from the whole trace's.
     */
    @Nullable
    BitSet verify(Opening opening) throws IOException {
        return play(opening, renderer, true);
    }

    /** Returns the expectations that fail under the other profile. */
    BitSet verifyOtherProfile(Opening opening) throws IOException {
        BitSet broken = concernsOtherProfile ? play(opening, renderer.underOtherProfile(), false) : null;
        return Objects.requireNonNullElseGet(broken, BitSet::new);
    }

    /** Writes the frames with checksums for each, and without the expectations that fail under either profile. */
    void write(BitSet broken, BitSet brokenUnderOther, CallWriter out) throws IOException {
        try (CallReader reader = open()) {
            TraceCursor cursor = new TraceCursor(reader);
            TraceBuffer added = new TraceBuffer();
            for (int number = 0; cursor.next(); added.clear()) {
                Expectation expectation = cursor.expectation();
                if (expectation == null) {
                    cursor.copyTo(out);
                } else {
                    keep(expectation, broken.get(number), brokenUnderOther.get(number), added);
                    number++;
                }
                if (cursor.call() == Call.grBufferSwap && !checkedFrames.get((int) cursor.frame())) {
                    long both = checksums.get((int) cursor.frame());
                    Map<Measure, Integer> values =
                            Map.of(Measure.COLOR, (int) (both >> Integer.SIZE), Measure.AUX, (int) both);
                    added.addExpectation(new Expectation(Call.grBufferSwap, renderer.profile(), values), 0);
                }
                out.write(added);
            }
        }
    }

    @Override
    public void close() throws IOException {
        try (writer) {
            Files.delete(file);
        }
    }

    private void keep(Expectation expectation, boolean broken, boolean brokenUnderOther, TraceBuffer into) {
        if (!broken && !brokenUnderOther) {
            into.addExpectation(expectation, 0);
        } else if (expectation.profile() == null && broken != brokenUnderOther) {
            into.addExpectation(expectation.under((broken ? renderer.underOtherProfile() : renderer).profile()), 0);
        }
    }

    private @Nullable BitSet play(Opening opening, BackendChoice on, boolean sameRenderer) throws IOException {
        try (CallReader reader = open();
                Device device = on.open(board)) {
            Player player = on.player(device);
            opening.feed(calls -> player.execute(calls, 0, calls.size()));
            TraceCursor cursor = new TraceCursor(reader);
            BitSet broken = new BitSet();
            for (int number = 0; cursor.next(); number += cursor.expectation() == null ? 0 : 1) {
                cursor.execute(player);
                if (sameRenderer
                        && cursor.call() == Call.grBufferSwap
                        && checksums.get((int) cursor.frame()) != checksums(player)) {
                    return null;
                }
                Expectation expectation = cursor.expectation();
                if (expectation != null
                        && expectation.appliesTo(on.profile())
                        && !failing.get(number)
                        && !player.renew(expectation).equals(expectation)) {
                    if (sameRenderer && expectation.call() == Call.grLfbReadRegion) {
                        return null;
                    }
                    broken.set(number);
                }
            }
            return broken;
        }
    }

    private CallReader open() throws IOException {
        writer.close();
        return TraceSource.of(file).open();
    }

    private static long checksums(Player player) {
        return (long) player.observe(Measure.COLOR) << Integer.SIZE
                | Integer.toUnsignedLong(player.observe(Measure.AUX));
    }
}
