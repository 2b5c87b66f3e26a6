package jglide.traces.record;

import java.io.Closeable;
import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import jglide.api.Device;
import jglide.api.DeviceOptions;
import jglide.api.Display;
import jglide.api.ErrorCallback;
import jglide.api.Glide;
import jglide.api.Profile;
import jglide.api.declaration.Effect;
import jglide.api.spi.VertexReader;
import jglide.traces.Call;
import jglide.traces.CallWriter;
import jglide.traces.CapturingGlide;
import jglide.traces.Selection;
import jglide.traces.TraceBuffer;
import jglide.traces.edit.LiveHistory;
import jglide.traces.expect.FrameChecksums;
import jglide.traces.format.OutputFormat;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * Passes calls on to a backend and records them, with each frame's checksums. Like any {@code Glide}, it is for one
 * thread at a time.
 *
 * <p>Of each vertex it keeps the fields that the backend reads, and writes 0 for the others.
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
    private final DeviceOptions options;
    private final @Nullable VertexReader vertexReader;
    private final List<CallWriter> writers = new ArrayList<>();
    private Selection selection = Selection.ALL;
    private @Nullable LiveHistory history;
    private @Nullable IOException failure;
    private Runnable onFrame = () -> {};
    private long frames, lastFrame = Long.MAX_VALUE;

    /** The fields that plain drawing reads, or 0 if the state has changed. */
    private int fields;

    private boolean dropped, drawn;

    /**
     * Records to a writer, which is closed with the recorder.
     *
     * @param glide a device's calls, or a decorator of them
     * @param display the device's picture
     * @param profile the profile under which the checksums are to hold
     */
    public Recorder(Glide glide, Display display, Profile profile, CallWriter writer) {
        this(glide, display, DeviceOptions.defaults().withProfile(profile), new TraceBuffer());
        writers.add(writer);
    }

    private Recorder(Glide glide, Display display, DeviceOptions options, TraceBuffer pending) {
        super(glide, pending);
        this.display = display;
        this.options = options;
        this.pending = pending;
        vertexReader = backendOf(glide) instanceof VertexReader reader ? reader : null;
    }

    /**
     * Records a device, opened with these options, to a file: as text if its name ends in {@code .jsonl} or {@code
     * .jsonl.gz}, else in the binary format. An earlier file of that name stays until the recorder is closed; till then
     * the recording lies beside it, under a name that starts with {@code partial-}.
     */
    public static Recorder open(Path file, Device device, DeviceOptions options) throws IOException {
        Recorder recorder = standBy(device, options, false);
        recorder.start(file);
        return recorder;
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
        Recorder recorder = standBy(device, options, false);
        recorder.selection = frames;
        recorder.lastFrame = frames.last();
        recorder.writers.add(writer(OutputFormat.GTRACE, RecordingFile.openToTrim(file, options, frames), options));
        return recorder;
    }

    /**
     * Returns a recorder of a new device that writes nothing until {@link #start}.
     *
     * @param atAnyFrame whether traces may also start later than the first call, which takes a copy of the textures
     */
    public static Recorder standBy(Device device, DeviceOptions options, boolean atAnyFrame) {
        Recorder recorder = new Recorder(device.glide(), device.display(), options, new TraceBuffer());
        if (atAnyFrame) {
            recorder.history = new LiveHistory(device.glide(), device.display(), options.board());
            recorder.grErrorSetCallback(
                    (message, _) -> LoggerFactory.getLogger(Recorder.class).warn("{}", message));
        }
        return recorder;
    }

    /**
     * Starts a trace that stands alone, before the first call or from {@link #onFrame}. Several may run at once.
     *
     * @return what completes that trace
     */
    public Closeable start(Path file) throws IOException {
        if (frames > 0 && history == null) {
            throw new IllegalStateException("this recorder can start only before the first call");
        }
        CallWriter writer = writer(RecordingFile.formatOf(file), RecordingFile.open(file), options);
        writers.add(writer);
        if (frames > 0 && history != null) {
            TraceBuffer prologue = history.prologue();
            prologue.addNote("frame " + frames + " of the program starts here", 0);
            writer.write(prologue);
        }
        return () -> {
            try (writer) {
                flush();
            } finally {
                writers.remove(writer);
            }
        };
    }

    /** Sets what is done after each frame has been written. */
    public void onFrame(Runnable action) {
        onFrame = action;
    }

    private static CallWriter writer(OutputFormat format, OutputStream file, DeviceOptions options) throws IOException {
        CallWriter writer = format.liveWriter(file, options.board());
        writer.flush();
        return writer;
    }

    /** Adds a remark to the trace. */
    public void note(String text) {
        pending.addNote(text, 0);
    }

    /** Returns how many frames have ended. */
    public long frames() {
        return frames;
    }

    /** Returns whether any call has drawn or written pixels, as those of a probe for the hardware do not. */
    public boolean hasDrawn() {
        return drawn;
    }

    /** Makes every call so far reach the file, as the end of a frame does. */
    @Override
    public void flush() throws IOException {
        write(true);
        if (failure != null) {
            throw failure;
        }
    }

    /** Completes the traces, even in the middle of a frame. The device stays open. */
    @Override
    public void close() throws IOException {
        try {
            flush();
        } finally {
            for (CallWriter writer : writers) {
                writer.close();
            }
        }
    }

    /** A call that the backend drops must not pass for one whose effect lasts. */
    @Override
    public void grErrorSetCallback(ErrorCallback callback) {
        super.grErrorSetCallback(
                history == null || callback == null
                        ? callback
                        : (message, fatal) -> {
                            dropped |= fatal;
                            callback.error(message, fatal);
                        });
    }

    /** A backend that cannot tell may read any field. */
    @Override
    protected int vertexFields(boolean antialiased) {
        if (vertexReader == null) {
            return -1;
        }
        if (fields == 0) {
            fields = vertexReader.fieldsRead(false);
        }
        return antialiased ? vertexReader.fieldsRead(true) : fields;
    }

    /** A swap waits for the backend's threads, so the frame's calls are packed and written while those still draw. */
    @Override
    protected void before(Call call) {
        dropped = false;
        if (call == Call.grBufferSwap) {
            write(true);
            if (history != null) {
                history.beforeSwap();
            }
        }
    }

    @Override
    protected void after(Call call, int result) {
        if (call == Call.grBufferSwap) {
            endFrame();
            return;
        }
        if (history != null && !dropped) {
            history.follow(pending, call, result);
        }
        drawn = drawn || call.draws() || call.does(Effect.PAINT) && call != Call.grBufferClear;
        if (!call.draws()) {
            fields = 0;
        }
        if (!call.draws() || pending.size() >= BATCH) {
            write(false);
        }
    }

    private void endFrame() {
        if (!writers.isEmpty() && selection.contains(frames)) {
            pending.addExpectation(checksums.expectation(display, options.profile()), 0);
        }
        write(true);
        frames++;
        onFrame.run();
    }

    private void write(boolean flush) {
        try {
            for (int i = 0; i < writers.size() && failure == null && frames <= lastFrame; i++) {
                writers.get(i).write(pending);
                if (flush) {
                    writers.get(i).flush();
                }
            }
        } catch (IOException e) {
            failure = new IOException("the recording stops in frame " + frames + ": " + e.getMessage(), e);
            LoggerFactory.getLogger(Recorder.class).error("{}", failure.getMessage());
        }
        if (history != null) {
            history.release(pending);
        }
        pending.clear();
    }
}
