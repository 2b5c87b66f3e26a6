package jglide.tools.debugger;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import jglide.api.Profile;
import jglide.traces.Invocation;
import jglide.traces.TraceException;
import jglide.traces.format.OutputFormat;
import org.jspecify.annotations.Nullable;

/**
 * An open trace and the edits being tried on it. The file is read once, and never written. Any thread may use the
 * {@link #index}; everything else is for one thread at a time.
 */
public final class Debugger implements Closeable {
    private final Source trace;
    private final Profile profile;
    private final TraceIndex index;
    private final NavigableMap<Long, Edit> edits = new TreeMap<>();
    private final Map<Profile, Replay> originals = new EnumMap<>(Profile.class), edited = new EnumMap<>(Profile.class);

    private Debugger(Source trace, Profile profile, TraceIndex index, KeyFrames keys) {
        this.trace = trace;
        this.profile = profile;
        this.index = index;
        originals.put(profile, new Replay(index, profile, Map.of(), keys));
    }

    /** Opens a trace or register trace. It returns once the first frame is indexed, and indexing goes on behind. */
    public static Debugger open(Source trace, Profile profile) throws IOException {
        KeyFrames keys = new KeyFrames();
        FrameReader reader;
        try {
            reader = new FrameReader(trace);
        } catch (IOException e) {
            keys.close();
            throw e;
        }
        Debugger debugger = new Debugger(trace, profile, new TraceIndex(reader, profile, keys), keys);
        TraceIndex.Progress progress = debugger.index.await(1);
        if (progress.frames() == 0) {
            debugger.close();
            String problem = Objects.requireNonNullElse(progress.problem(), "the trace has no calls");
            throw problem.startsWith(trace.name())
                    ? new IOException(problem)
                    : new TraceException(trace.name(), problem);
        }
        return debugger;
    }

    /** Returns where the trace comes from. */
    public Source trace() {
        return trace;
    }

    /** Returns the profile that it is indexed under. Under the other, the first visit to a frame plays all before it. */
    public Profile profile() {
        return profile;
    }

    /** Returns its frames and calls. */
    public TraceIndex index() {
        return index;
    }

    /** Returns the trace as it is in its file. */
    public Replay original(Profile under) throws IOException {
        Replay replay = originals.get(under);
        if (replay == null) {
            replay = new Replay(index, under, Map.of(), new KeyFrames());
            originals.put(under, replay);
        }
        return replay;
    }

    /** Returns the trace with its edits. The next edit closes what this returns. */
    public Replay replay(Profile under) throws IOException {
        if (edits.isEmpty()) {
            return original(under);
        }
        Replay replay = edited.get(under);
        if (replay == null) {
            replay = new Replay(index, under, Map.copyOf(edits), new KeyFrames(original(under).keys, edits.firstKey()));
            edited.put(under, replay);
        }
        return replay;
    }

    /** Returns the edits by call. */
    public SortedMap<Long, Edit> edits() {
        return Collections.unmodifiableSortedMap(edits);
    }

    /**
     * Changes a call, or for null takes its edit back.
     *
     * @throws IllegalArgumentException if that would change the frames, or put Glide calls in a register trace
     */
    public void edit(long call, @Nullable Edit edit) throws IOException {
        Frame frame = index.frameAt(call);
        if (edit == null) {
            edits.remove(call);
        } else {
            Invocation replacement = edit.replacement(), original = frame.invocation(frame.indexOf(call));
            if (replacement == null && frame.kind(frame.indexOf(call)) == CallKind.SWAP) {
                throw new IllegalArgumentException("a swap ends its frame, and cannot be switched off");
            }
            if (replacement != null && (original == null || original.call() != replacement.call())) {
                throw new IllegalArgumentException(
                        original == null
                                ? "a register trace's steps can only be switched off"
                                : "call " + call + " must stay a " + original.call());
            }
            edits.put(call, edit);
        }
        closeAll(edited);
    }

    /** Returns a call's arguments as they are after any edit, or null in a register trace. */
    public @Nullable ArgumentForm arguments(long call) throws IOException {
        Frame frame = index.frameAt(call);
        Edit edit = edits.get(call);
        Invocation replacement = edit == null ? null : edit.replacement();
        Invocation made = replacement != null ? replacement : frame.invocation(frame.indexOf(call));
        return made == null ? null : new ArgumentForm(made, index.board());
    }

    /**
     * Writes the frames that were indexed, with their edits, and closes the stream. The trace's file is not read again.
     * Expectations after the first edit are left out.
     */
    public void save(OutputStream out, OutputFormat format) throws IOException {
        try (out) {
            index.save(out, format, edits);
        }
    }

    @Override
    public void close() throws IOException {
        index.close();
        closeAll(edited);
        closeAll(originals);
    }

    private static void closeAll(Map<Profile, Replay> replays) throws IOException {
        for (Replay replay : replays.values()) {
            replay.close();
        }
        replays.clear();
    }
}
