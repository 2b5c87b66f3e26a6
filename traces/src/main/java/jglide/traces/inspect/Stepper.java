package jglide.traces.inspect;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import jglide.api.Display;
import jglide.api.constants.Buffer;
import jglide.traces.CallReader;
import jglide.traces.EntryCursor;
import jglide.traces.TraceReader;
import jglide.traces.format.TraceSource;
import jglide.traces.play.BackendChoice;
import jglide.traces.play.Playthrough;
import org.jspecify.annotations.Nullable;

/** A trace on a board of its own, played a frame at a time, or up to each call that may change pixels. */
abstract sealed class Stepper implements Closeable permits CallStepper, RegisterStepper {
    final Playthrough trace;
    final EntryCursor cursor;

    private final TraceReader reader;
    private final short[][] pixels = {{}, {}, {}};

    Stepper(TraceReader reader, Playthrough trace) {
        this.reader = reader;
        this.trace = trace;
        cursor = trace.cursor();
    }

    static Stepper open(TraceSource source, BackendChoice backend) throws IOException {
        TraceReader reader = source.read();
        try {
            Playthrough trace = new Playthrough(reader, source.name(), backend);
            return reader instanceof CallReader ? new CallStepper(reader, trace) : new RegisterStepper(reader, trace);
        } catch (IOException | RuntimeException e) {
            reader.close();
            throw e;
        }
    }

    /** Plays the next call, and returns whether there is one. */
    abstract boolean step() throws IOException;

    /** Plays to the next call that may change pixels, and returns it. */
    abstract NumberedCall nextPainting() throws IOException;

    /** Returns whether a lock is open. Reading the back buffer would then disturb it. */
    abstract boolean locked();

    /** Reads the back buffer as RGB 565, and leaves the board as it was. */
    abstract void readBack(int width, int height, short[] into);

    /** Returns how many frames have been played. */
    long frames() {
        return cursor.frames();
    }

    final @Nullable String cutOff() {
        return reader.cutOff();
    }

    final Display display() {
        return trace.player().display();
    }

    /** Plays to the end of the next frame, and returns whether there is one. */
    final boolean nextFrame() throws IOException {
        while (step()) {
            if (cursor.endsFrame()) {
                return true;
            }
        }
        return false;
    }

    /** Returns the front, back or auxiliary buffer, which is valid until it is read again. */
    final short[] read(Buffer buffer) {
        int width = display().width(), height = display().height(), index = buffer.value();
        if (pixels[index].length != width * height) {
            pixels[index] = new short[width * height];
        }
        if (buffer.equals(Buffer.GR_BUFFER_FRONTBUFFER)) {
            display().readColor(pixels[index]);
        } else if (buffer.equals(Buffer.GR_BUFFER_AUXBUFFER)) {
            display().readAux(pixels[index]);
        } else {
            readBack(width, height, pixels[index]);
        }
        return pixels[index];
    }

    @Override
    public final void close() throws IOException {
        try (reader) {
            trace.close();
        }
    }

    static EOFException changed() {
        return new EOFException("a trace has changed since it was first read");
    }
}
