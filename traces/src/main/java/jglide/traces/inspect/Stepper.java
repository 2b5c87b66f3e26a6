package jglide.traces.inspect;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;
import jglide.api.Device;
import jglide.api.Display;
import jglide.api.Glide;
import jglide.api.GlideState;
import jglide.api.constants.Buffer;
import jglide.api.constants.ColorFormat;
import jglide.api.declaration.Effect;
import jglide.traces.Call;
import jglide.traces.CallReader;
import jglide.traces.Player;
import jglide.traces.TraceCursor;
import jglide.traces.expect.Measure;
import jglide.traces.format.TraceSource;
import jglide.traces.play.BackendChoice;
import jglide.traces.play.LockFollower;
import org.jspecify.annotations.Nullable;

/** A trace on a device of its own, played a frame or a draw call at a time. */
final class Stepper implements Closeable {

    private final CallReader reader;
    private final TraceCursor cursor;
    private final Device device;
    private final Player player;
    private final short[][] pixels = {{}, {}, {}};
    private final GlideState programState = new GlideState();
    private byte[] bytes = {};
    private final LockFollower locks = new LockFollower();

    Stepper(TraceSource trace, BackendChoice renderer) throws IOException {
        reader = trace.open();
        try {
            device = renderer.open(reader.board());
        } catch (RuntimeException e) {
            reader.close();
            throw e;
        }
        cursor = new TraceCursor(reader);
        player = renderer.player(device);
    }

    long frames() {
        return cursor.frames();
    }

    @Nullable
    String cutOff() {
        return reader.cutOff();
    }

    Display display() {
        return device.display();
    }

    /** Plays to the end of the next frame, and returns whether there is one. */
    boolean nextFrame() throws IOException {
        while (step()) {
            if (cursor.call() == Call.grBufferSwap) {
                return true;
            }
        }
        return false;
    }

    /** Plays to the next call that may change pixels, and returns it. */
    NumberedCall nextPainting() throws IOException {
        while (step()) {
            Call call = Objects.requireNonNull(cursor.call());
            if (call.draws()
                    || call.does(Effect.SWAP)
                    || locks.isEmpty() && (call.does(Effect.PAINT) || call == Call.grLfbUnlock)) {
                return NumberedCall.at(cursor);
            }
        }
        throw new EOFException("a trace has changed since it was first read");
    }

    /** Returns whether a lock is open. Reading the back buffer would then disturb it. */
    boolean locked() {
        return !locks.isEmpty();
    }

    /** Returns the front, back or auxiliary buffer, which is valid until it is read again. */
    short[] read(Buffer buffer) {
        int width = display().width(), height = display().height(), index = buffer.value();
        if (pixels[index].length != width * height) {
            pixels[index] = new short[width * height];
            bytes = new byte[Short.BYTES * width * height];
        }
        if (buffer.equals(Buffer.GR_BUFFER_FRONTBUFFER)) {
            display().readColor(pixels[index]);
        } else if (buffer.equals(Buffer.GR_BUFFER_AUXBUFFER)) {
            display().readAux(pixels[index]);
        } else {
            // Reads follow the lane format that the program chose for its writes.
            Glide glide = device.glide();
            glide.grGlideGetState(programState);
            glide.grLfbWriteColorFormat(ColorFormat.GR_COLORFORMAT_ARGB);
            glide.grLfbReadRegion(buffer, 0, 0, width, height, Short.BYTES * width, bytes);
            glide.grGlideSetState(programState);
            ByteBuffer.wrap(bytes)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asShortBuffer()
                    .get(pixels[index]);
        }
        return pixels[index];
    }

    @Override
    public void close() throws IOException {
        try (reader) {
            device.close();
        }
    }

    private boolean step() throws IOException {
        if (!cursor.nextCall()) {
            return false;
        }
        cursor.execute(player);
        Call call = Objects.requireNonNull(cursor.call());
        if (LockFollower.follows(call) && (call.result() == null || player.observe(Measure.RESULT) != 0)) {
            locks.follow(cursor.invocation());
        }
        return true;
    }
}
