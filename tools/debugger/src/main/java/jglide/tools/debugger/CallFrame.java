package jglide.tools.debugger;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import jglide.api.Board;
import jglide.traces.Call;
import jglide.traces.CallReader;
import jglide.traces.CallWriter;
import jglide.traces.Invocation;
import jglide.traces.TraceBuffer;
import jglide.traces.format.OutputFormat;
import jglide.traces.format.TraceFiles;

/** A frame of Glide calls. */
final class CallFrame extends Frame {
    private static final Set<Call> PAINTING = EnumSet.of(Call.grBufferClear, Call.grLfbWriteRegion, Call.lfbStore);

    private final TraceBuffer entries;

    /** The entry of each call. */
    private final int[] calls;

    CallFrame(int number, long firstCall, TraceBuffer entries) {
        super(number, firstCall);
        this.entries = entries;
        calls = IntStream.range(0, entries.size())
                .filter(entry -> entries.call(entry) != null)
                .toArray();
    }

    static CallFrame unpack(int number, long firstCall, byte[] packed) throws IOException {
        return new CallFrame(number, firstCall, read(packed, "frame " + number));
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
    ListedCall.Kind kind(int index) {
        Call call = Objects.requireNonNull(entries.call(calls[index]));
        if (call == Call.grBufferSwap) {
            return ListedCall.Kind.SWAP;
        }
        return PAINTING.contains(call)
                ? ListedCall.Kind.PAINT
                : call.draws() ? ListedCall.Kind.DRAW : ListedCall.Kind.STATE;
    }

    @Override
    String text(int index) {
        return invocation(index).toString();
    }

    @Override
    List<String> notes(int index) {
        return IntStream.range(index == 0 ? 0 : calls[index - 1], calls[index])
                .mapToObj(entries::note)
                .filter(Objects::nonNull)
                .toList();
    }

    @Override
    Invocation invocation(int index) {
        return Invocation.copyOf(entries, calls[index]);
    }

    @Override
    String source(int index, Board board) throws IOException {
        return Edit.spell(invocation(index), board);
    }

    @Override
    void play(int index, FramePlayer player) {
        player.execute(entries, calls[index]);
    }

    @Override
    void skip(int index, FramePlayer player) {}

    /** Leaves out expectations, the first of which may be about the frame before. */
    @Override
    byte[] pack(Board board) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (CallWriter writer = OutputFormat.GTRACE.liveWriter(bytes, board)) {
            for (int entry = 0; entry < entries.size(); entry++) {
                if (entries.expectation(entry) == null) {
                    writer.write(entries, entry);
                }
            }
        }
        return bytes.toByteArray();
    }
}
