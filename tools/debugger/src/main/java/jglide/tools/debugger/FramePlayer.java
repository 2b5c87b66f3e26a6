package jglide.tools.debugger;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import jglide.api.Board;
import jglide.api.DeviceOptions;
import jglide.api.GlideState;
import jglide.api.Profile;
import jglide.traces.Call;
import jglide.traces.Invocation;
import jglide.traces.Player;
import jglide.traces.TraceBuffer;
import jglide.traces.expect.Expectation;
import jglide.voodoo.inspect.ColorBuffer;
import jglide.voodoo.inspect.Inspector;
import org.jspecify.annotations.Nullable;

/** Plays frames with their edits on a card that can be looked into, and can return to an earlier point. */
final class FramePlayer implements AutoCloseable {
    /** All that some calls have changed. Its arrays are never written again. */
    record Snapshot(long calls, byte[] card, List<byte[]> states) {}

    final Inspector inspector;

    /** What Glide said of the last call. */
    final List<String> complaints = new ArrayList<>();

    /** How many of the trace's calls it has made. */
    long calls;

    private final Player player;
    private final Map<Long, Edit> edits;

    /** A {@link Player} keeps these too, but cannot rewind them. */
    private final PagedStates states = new PagedStates();

    FramePlayer(Board board, Profile profile, Map<Long, Edit> edits) {
        this(new DeviceOptions(board, profile, 1), edits);
    }

    FramePlayer(DeviceOptions options, Map<Long, Edit> edits) {
        this.edits = edits;
        inspector = new Inspector(options);
        inspector.glide().grErrorSetCallback((message, _) -> complaints.add(message));
        player = new Player(inspector.glide(), inspector.display(), options.profile());
    }

    /** Makes a frame's calls from the next on, until so many of the trace's are made. */
    void play(Frame frame, long until) {
        for (; calls < until; calls++) {
            complaints.clear();
            inspector.label(calls);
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

    /** Makes all of a frame's calls but its draws, and ignores edits. */
    void playWithoutDraws(Frame frame) {
        for (int index = 0; index < frame.size(); index++) {
            if (frame.kind(index) != CallKind.DRAW) {
                frame.play(index, this);
            }
        }
        complaints.clear();
        calls = frame.endCall();
    }

    /** Returns whether the frame on the display has some checksums. */
    boolean meets(@Nullable Expectation checksums) {
        return checksums != null && player.renew(checksums).equals(checksums);
    }

    /** Returns a call as it is made; null if it is switched off, or in a register trace. */
    @Nullable
    Invocation invocation(Frame frame, long call) {
        Edit edit = edits.get(call);
        return edit == null ? frame.invocation(frame.indexOf(call)) : edit.replacement();
    }

    boolean isEdited(long call) {
        return edits.containsKey(call);
    }

    ListedCall list(Frame frame, long call) {
        return frame.list(frame.indexOf(call), edits.get(call));
    }

    /** Returns the buffer to look at after the last call: what a swap has shown, else the one last drawn to. */
    ColorBuffer bufferOfInterest(Frame frame) {
        return calls == frame.endCall() && frame.isShown() ? ColorBuffer.FRONT : inspector.activeBuffer();
    }

    void execute(TraceBuffer entries, int entry) {
        Call call = entries.call(entry);
        if (call == Call.grGlideGetState) {
            GlideState state = states.get(entries.word(entry, 0));
            inspector.glide().grGlideGetState(state);
            states.put(entries.word(entry, 0), state);
        } else if (call == Call.grGlideSetState) {
            inspector.glide().grGlideSetState(states.get(entries.word(entry, 0)));
        } else {
            player.execute(entries, entry, entry + 1);
        }
    }

    Snapshot snapshot() {
        return new Snapshot(calls, inspector.snapshot(), states.snapshot());
    }

    void restore(Snapshot snapshot) {
        inspector.restore(snapshot.card);
        calls = snapshot.calls;
        states.restore(snapshot.states);
    }

    @Override
    public void close() {
        inspector.close();
    }
}
