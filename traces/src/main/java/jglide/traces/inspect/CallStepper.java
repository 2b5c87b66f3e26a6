package jglide.traces.inspect;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;
import jglide.api.Glide;
import jglide.api.GlideState;
import jglide.api.constants.Buffer;
import jglide.api.constants.ColorFormat;
import jglide.api.declaration.Effect;
import jglide.traces.Call;
import jglide.traces.TraceCursor;
import jglide.traces.TraceReader;
import jglide.traces.expect.Measure;
import jglide.traces.play.LockFollower;
import jglide.traces.play.Playthrough;

/** Steps through Glide calls. */
final class CallStepper extends Stepper {
    private final LockFollower locks = new LockFollower();
    private final GlideState programState = new GlideState();
    private final TraceCursor calls;
    private byte[] bytes = {};

    CallStepper(TraceReader reader, Playthrough trace) {
        super(reader, trace);
        calls = (TraceCursor) cursor;
    }

    @Override
    boolean step() throws IOException {
        if (!calls.nextCall()) {
            return false;
        }
        calls.execute(trace.player());
        Call call = Objects.requireNonNull(calls.call());
        if (LockFollower.follows(call)
                && (call.result() == null || trace.player().observe(Measure.RESULT) != 0)) {
            locks.follow(calls.invocation());
        }
        return true;
    }

    @Override
    NumberedCall nextPainting() throws IOException {
        while (step()) {
            Call call = Objects.requireNonNull(calls.call());
            if (call.draws()
                    || call.does(Effect.SWAP)
                    || locks.isEmpty() && (call.does(Effect.PAINT) || call == Call.grLfbUnlock)) {
                return NumberedCall.at(calls);
            }
        }
        throw changed();
    }

    @Override
    boolean locked() {
        return !locks.isEmpty();
    }

    @Override
    void readBack(int width, int height, short[] into) {
        if (bytes.length != Short.BYTES * into.length) {
            bytes = new byte[Short.BYTES * into.length];
        }
        // Reads follow the lane format that the program chose for its writes.
        Glide glide = Objects.requireNonNull(trace.device()).glide();
        glide.grGlideGetState(programState);
        glide.grLfbWriteColorFormat(ColorFormat.GR_COLORFORMAT_ARGB);
        glide.grLfbReadRegion(Buffer.GR_BUFFER_BACKBUFFER, 0, 0, width, height, Short.BYTES * width, bytes);
        glide.grGlideSetState(programState);
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer().get(into);
    }
}
