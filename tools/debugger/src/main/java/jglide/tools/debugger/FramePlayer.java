package jglide.tools.debugger;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jglide.api.Board;
import jglide.api.GlideState;
import jglide.api.Profile;
import jglide.traces.Call;
import jglide.traces.Invocation;
import jglide.traces.Player;
import jglide.traces.TraceBuffer;
import jglide.voodoo.inspect.ColorBuffer;
import jglide.voodoo.inspect.Inspector;
import org.jspecify.annotations.Nullable;

/** A card, and all else that playing a trace changes. */
final class FramePlayer implements AutoCloseable {
    /** The machine after some calls. Nothing in it changes. */
    record Snapshot(long calls, byte[] card, Map<Integer, GlideState> slots) {}

    final Inspector card;

    /** What Glide said of the last call. */
    final List<String> complaints = new ArrayList<>();

    /** How many of the trace's calls it has made. */
    long calls;

    private final Player player;
    private final Map<Long, Edit> edits;

    /** The program's {@code GrState}s. The player has its own, but those could not be rewound. */
    private final Map<Integer, GlideState> slots = new HashMap<>();

    FramePlayer(Board board, Profile profile, Map<Long, Edit> edits) {
        this.edits = edits;
        card = new Inspector(board, profile);
        card.glide().grErrorSetCallback((message, _) -> complaints.add(message));
        player = new Player(card.glide(), card.display(), profile);
    }

    /** Makes a frame's calls from the next on, until so many of the trace's are made. */
    void play(Frame frame, long until) {
        for (; calls < until; calls++) {
            complaints.clear();
            Edit edit = edits.isEmpty() ? null : edits.get(calls);
            Invocation replacement = edit == null ? null : edit.replacement();
            if (edit == null) {
                frame.play(frame.indexOf(calls), this);
            } else if (replacement == null) {
                frame.skip(frame.indexOf(calls), this);
            } else {
                execute(Edit.bufferOf(replacement), 0);
            }
        }
    }

    /** Returns a call as it is made; null if it is switched off, or in a register stream. */
    @Nullable
    Invocation invocation(Frame frame, long call) {
        Edit edit = edits.get(call);
        return edit == null ? frame.invocation(frame.indexOf(call)) : edit.replacement();
    }

    ListedCall step(Frame frame, long call) {
        return frame.step(frame.indexOf(call), edits.get(call));
    }

    /** Returns the buffer to look at after the last call: what a swap has shown, else what is being drawn. */
    ColorBuffer bufferOfInterest(Frame frame) {
        return calls == frame.endCall() && frame.isShown() ? ColorBuffer.FRONT : card.drawBuffer();
    }

    void execute(TraceBuffer entries, int entry) {
        Call call = entries.call(entry);
        if (call == Call.grGlideGetState) {
            GlideState slot = new GlideState();
            card.glide().grGlideGetState(slot);
            slots.put(entries.word(entry, 0), slot);
        } else if (call == Call.grGlideSetState) {
            card.glide().grGlideSetState(slots.computeIfAbsent(entries.word(entry, 0), _ -> new GlideState()));
        } else {
            player.execute(entries, entry, entry + 1);
        }
    }

    Snapshot snapshot() {
        return new Snapshot(calls, card.snapshot(), Map.copyOf(slots));
    }

    void restore(Snapshot snapshot) {
        card.restore(snapshot.card);
        calls = snapshot.calls;
        slots.clear();
        slots.putAll(snapshot.slots);
    }

    @Override
    public void close() {
        card.close();
    }
}
