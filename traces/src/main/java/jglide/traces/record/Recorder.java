package jglide.traces.record;

import java.io.Closeable;
import java.io.Flushable;
import java.io.IOException;
import java.nio.file.Path;
import jglide.api.Device;
import jglide.api.DeviceOptions;
import jglide.api.Display;
import jglide.api.Glide;
import jglide.api.Profile;
import jglide.traces.Call;
import jglide.traces.CallWriter;
import jglide.traces.CapturingGlide;
import jglide.traces.Selection;
import jglide.traces.TraceBuffer;
import jglide.traces.expect.FrameChecksums;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * Passes calls on to a backend and records them, with each frame's checksums. Like any {@code Glide}, it is for one
 * thread at a time.
 *
 * <p>Each frame reaches the file as it ends, so a process that is killed leaves every finished frame. {@link #close}
 * adds the calls made since. If writing fails, that is logged, the program goes on, and {@code close} throws.
 */
public final class Recorder extends CapturingGlide implements Closeable, Flushable {
    /** How many draw calls wait for the writer. Others may carry much data, and do not wait. */
    private static final int BATCH = 256;

    private final FrameChecksums checksums = new FrameChecksums();
    private final TraceBuffer pending;
    private final Display display;
    private final Profile profile;
    private final CallWriter writer;
    private final Selection checked;
    private final long lastFrame;
    private @Nullable IOException failure;
    private long frames;

    /**
     * Records to a writer, which is closed with the recorder.
     *
     * @param glide a device's calls, or a decorator of them
     * @param display the device's picture
     * @param profile the profile under which the checksums are to hold
     */
    public Recorder(Glide glide, Display display, Profile profile, CallWriter writer) {
        this(glide, display, profile, writer, Selection.ALL, new TraceBuffer());
    }

    private Recorder(
            Glide glide, Display display, Profile profile, CallWriter writer, Selection checked, TraceBuffer pending) {
        super(glide, pending);
        this.display = display;
        this.profile = profile;
        this.writer = writer;
        this.checked = checked;
        lastFrame = checked.last();
        this.pending = pending;
    }

    /**
     * Records a device, opened with these options, to a file: as text if its name ends in {@code .jsonl} or {@code
     * .jsonl.gz}, else in the binary format. An earlier file of that name stays until the recorder is closed; till then
     * the recording lies beside it, under a name that starts with {@code partial-}.
     */
    public static Recorder open(Path file, Device device, DeviceOptions options) throws IOException {
        return new Recorder(
                device.glide(), device.display(), options.profile(), RecordingFile.open(file, options.board()));
    }

    /**
     * Records only some frames, as a trace that stands alone. All calls up to the last of them go to a file beside it,
     * whose name starts with {@code partial-}. Closing the recorder trims that on the software
     * board, which takes as long as a replay. If the frames were never reached, {@code close} throws and that file stays.
     */
    public static Recorder open(Path file, Device device, DeviceOptions options, Selection frames) throws IOException {
        if (frames.runs().getFirst().last() == Long.MAX_VALUE && frames.first() == 0) {
            return open(file, device, options);
        }
        CallWriter writer = RecordingFile.open(file, options, frames);
        return new Recorder(device.glide(), device.display(), options.profile(), writer, frames, new TraceBuffer());
    }

    /** Adds a remark to the trace. */
    public void note(String text) {
        pending.addNote(text, 0);
    }

    /** Returns how many frames have ended. */
    public long frames() {
        return frames;
    }

    /** Makes every call so far reach the file, as the end of a frame does. */
    @Override
    public void flush() throws IOException {
        write(true);
        if (failure != null) {
            throw failure;
        }
    }

    /** Completes the trace, even in the middle of a frame. The device stays open. */
    @Override
    public void close() throws IOException {
        try (writer) {
            flush();
        }
    }

    /** A swap waits for the backend's threads, so the frame's calls are packed and written while those still draw. */
    @Override
    protected void before(Call call) {
        if (call == Call.grBufferSwap) {
            write(true);
        }
    }

    @Override
    protected void after(Call call, int result) {
        if (call == Call.grBufferSwap) {
            if (checked.contains(frames)) {
                pending.addExpectation(checksums.expectation(display, profile), 0);
            }
            write(true);
            frames++;
        } else if (!call.draws() || pending.size() >= BATCH) {
            write(false);
        }
    }

    private void write(boolean flush) {
        try {
            if (failure == null && frames <= lastFrame) {
                writer.write(pending);
                if (flush) {
                    writer.flush();
                }
            }
        } catch (IOException e) {
            failure = new IOException("the recording stops in frame " + frames + ": " + e.getMessage(), e);
            LoggerFactory.getLogger(Recorder.class).error("{}", failure.getMessage());
        }
        pending.clear();
    }
}
