package jglide.tools.debugger;

import java.io.Closeable;
import java.io.IOException;
import java.nio.IntBuffer;
import java.util.stream.IntStream;
import jglide.api.Board;
import jglide.traces.Bus;
import jglide.traces.BusWrites;
import jglide.traces.Call;
import jglide.traces.CallReader;
import jglide.traces.RegisterReader;
import jglide.traces.TraceBuffer;
import jglide.traces.TraceException;
import jglide.traces.TraceReader;
import org.jspecify.annotations.Nullable;

/** Cuts a trace of either kind into frames as it is read. */
final class FrameReader implements Closeable {
    private static final int MAX_WRITES = 16 << 20;

    private final TraceReader reader;
    private final String name;
    private int frames;
    private long calls;

    FrameReader(Source trace) throws IOException {
        reader = trace.opener().open();
        name = trace.name();
    }

    Board board() {
        return reader.board();
    }

    boolean isStream() {
        return reader instanceof RegisterReader;
    }

    @Nullable
    String cutOff() {
        return reader.cutOff();
    }

    /** Returns null at the end. */
    @Nullable
    Frame next() throws IOException {
        Frame frame = switch (reader) {
            case CallReader source -> readCalls(source);
            case RegisterReader source -> readWrites(source);
        };
        if (frame.size() > Frame.MAX_CALLS) {
            throw tooLarge(Frame.MAX_CALLS + " calls");
        }
        calls = frame.endCall();
        frames++;
        return frame.size() == 0 ? null : frame;
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }

    /** No reader gives a call after a swap in the same read. */
    private Frame readCalls(CallReader source) throws IOException {
        TraceBuffer entries = new TraceBuffer();
        for (int seen = 0; source.read(entries) && !hasSwap(entries, seen); seen = entries.size()) {
            if (entries.size() > 2 * Frame.MAX_CALLS) {
                throw tooLarge(Frame.MAX_CALLS + " calls");
            }
        }
        return new CallFrame(frames, calls, entries);
    }

    private static boolean hasSwap(TraceBuffer entries, int from) {
        return IntStream.range(from, entries.size()).anyMatch(entry -> entries.call(entry) == Call.grBufferSwap);
    }

    private Frame readWrites(RegisterReader source) throws IOException {
        BusWrites writes = new BusWrites();
        while (!writes.endsFrame() && source.read(writes)) {
            if (writes.size() > MAX_WRITES) {
                throw tooLarge(MAX_WRITES + " writes");
            }
        }
        IntBuffer words = IntBuffer.allocate(2 * writes.size());
        writes.play(
                new Bus() {
                    @Override
                    public void write32(int address, int value) {
                        words.put(address).put(value);
                    }

                    @Override
                    public void write16(int address, int value) {
                        write32(address | BusFrame.NARROW, value);
                    }
                },
                0,
                writes.size());
        return new BusFrame(frames, calls, words.array());
    }

    private TraceException tooLarge(String limit) {
        return new TraceException(
                name, "frame " + frames + " has more than the " + limit + " that the debugger can hold");
    }
}
