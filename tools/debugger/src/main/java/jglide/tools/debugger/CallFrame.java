package jglide.tools.debugger;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.stream.IntStream;
import jglide.api.Board;
import jglide.api.Profile;
import jglide.api.declaration.Effect;
import jglide.traces.Call;
import jglide.traces.CallReader;
import jglide.traces.CallWriter;
import jglide.traces.Invocation;
import jglide.traces.TraceBuffer;
import jglide.traces.TraceWriter;
import jglide.traces.expect.Expectation;
import jglide.traces.format.OutputFormat;
import jglide.traces.format.TraceFiles;
import jglide.traces.inspect.Summary;
import org.jspecify.annotations.Nullable;

/** A frame of Glide calls. */
final class CallFrame extends Frame {
    private final TraceBuffer entries;
    private final int firstEntry;

    /** The entry of each call. */
    private final int[] calls;

    CallFrame(int number, long firstCall, TraceBuffer entries, int firstEntry) {
        super(number, firstCall);
        this.entries = entries;
        this.firstEntry = firstEntry;
        calls = IntStream.range(firstEntry, entries.size())
                .filter(entry -> entries.call(entry) != null)
                .toArray();
    }

    static CallFrame unpack(int number, long firstCall, byte[] packed) throws IOException {
        return new CallFrame(number, firstCall, read(packed, "frame " + number), 1);
    }

    static TraceBuffer read(byte[] trace, String name) throws IOException {
        try (CallReader reader =
                TraceFiles.open(new ByteArrayInputStream(trace), name).calls(name)) {
            return reader.readAll();
        }
    }

    @Override
    int size() {
        return calls.length;
    }

    @Override
    CallKind kind(int index) {
        Call call = Objects.requireNonNull(entries.call(calls[index]));
        if (call.does(Effect.DRAW)) {
            return CallKind.DRAW;
        }
        return call.does(Effect.PAINT) ? CallKind.PAINT : call.does(Effect.SWAP) ? CallKind.SWAP : CallKind.STATE;
    }

    @Override
    String text(int index) {
        return invocation(index).toString();
    }

    @Override
    List<String> notes(int index) {
        return remarksBefore(index)
                .mapToObj(entries::note)
                .filter(Objects::nonNull)
                .toList();
    }

    @Override
    Invocation invocation(int index) {
        return Invocation.copyOf(entries, calls[index]);
    }

    @Override
    String writes(int index) {
        return "";
    }

    @Override
    long triangles(int index) {
        return Summary.triangles(Objects.requireNonNull(entries.call(calls[index])), entries.word(calls[index], 0));
    }

    @Override
    @Nullable
    Expectation checksumsAt(int index, Profile profile) {
        return remarksBefore(index)
                .mapToObj(entries::expectation)
                .filter(expectation -> expectation != null && expectation.identifiesFrame(profile))
                .findFirst()
                .orElse(null);
    }

    @Override
    boolean mayHaveNewState(int index) {
        return index == 0 || kind(index - 1) != CallKind.DRAW;
    }

    @Override
    void play(int index, FramePlayer player) {
        player.execute(entries, calls[index]);
    }

    @Override
    void skip(int index, FramePlayer player) {}

    /** A swap comes first, since the frame may begin with an expectation about the swap before it. */
    @Override
    byte[] pack(Board board) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (CallWriter writer = OutputFormat.GTRACE.liveWriter(bytes, board)) {
            writer.write(Edit.bufferOf(Invocation.of(Call.grBufferSwap)));
            for (int entry = firstEntry; entry < entries.size(); entry++) {
                writer.write(entries, entry);
            }
            keepQuick(writer);
        }
        return bytes.toByteArray();
    }

    @Override
    void save(TraceWriter out, NavigableMap<Long, Edit> edits) throws IOException {
        CallWriter writer = (CallWriter) out;
        long call = firstCall - 1;
        for (int entry = firstEntry; entry < entries.size(); entry++) {
            Edit edit = entries.call(entry) == null ? null : edits.get(++call);
            Invocation replacement = edit == null ? null : edit.replacement();
            if (replacement != null) {
                writer.write(Edit.bufferOf(replacement));
            } else if (edit == null && (entries.expectation(entry) == null || edits.floorKey(call) == null)) {
                writer.write(entries, entry);
            }
        }
    }

    /** Returns the entries between a call and the one before it. The index may be that after the last call. */
    private IntStream remarksBefore(int index) {
        return IntStream.range(
                index == 0 ? firstEntry : calls[index - 1] + 1, index < calls.length ? calls[index] : entries.size());
    }
}
