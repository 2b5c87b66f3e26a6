package jglide.traces.record;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import jglide.api.Card;
import jglide.api.DeviceOptions;
import jglide.api.Display;
import jglide.api.VideoMode;
import jglide.traces.RegisterWriter;
import jglide.traces.Selection;
import jglide.traces.card.CardAccess;
import jglide.traces.card.CardWrites;
import jglide.traces.expect.FrameChecksums;
import org.slf4j.LoggerFactory;

/**
 * Passes a host's accesses on to a card and records them, with each frame's checksums. A trace may start at any
 * moment, since it starts with the card's saved state. Like any {@code Card}, it is for one thread at a time.
 *
 * <p>Each frame reaches the file as it ends. If writing fails, that is logged, the host goes on, and closing the trace
 * throws. Reads and retraces change no pixel, and are not recorded.
 */
public final class CardRecorder implements Card {
    /** How many writes wait for the traces' writers. */
    private static final int BATCH = 4096;

    private final List<CardRecording> recordings = new ArrayList<>();
    private final FrameChecksums checksums = new FrameChecksums();
    private final CardWrites pending = new CardWrites();
    private final Card card;
    private final DeviceOptions options;
    private Runnable frameListener = () -> {};
    private boolean recording;
    private long frames;

    /** Decorates a card that was opened with these options. It records nothing until a trace is started. */
    public CardRecorder(Card card, DeviceOptions options) {
        this.card = card;
        this.options = options;
    }

    /** Records a card to a file from now on, until the recorder is closed. */
    public static CardRecorder open(Path file, Card card, DeviceOptions options) throws IOException {
        return open(file, card, options, Selection.ALL);
    }

    /** Records only some frames, counted from now. The file is not touched before the first of them. */
    public static CardRecorder open(Path file, Card card, DeviceOptions options, Selection frames) throws IOException {
        CardRecorder recorder = new CardRecorder(card, options);
        Closeable _ = recorder.start(file, frames);
        return recorder;
    }

    /**
     * Starts a trace in a file, which is named and replaced as by {@link Recorder#open}. Several may run at once.
     *
     * @return what completes the trace when it is closed
     */
    public Closeable start(Path file) throws IOException {
        return start(file, Selection.ALL);
    }

    /** Starts a trace of some frames, counted from now. Closing it throws if the first was never reached. */
    public Closeable start(Path file, Selection selected) throws IOException {
        return start(new CardRecording(
                () -> RecordingFile.formatOf(file).liveRegisterWriter(RecordingFile.open(file), options.board()),
                selected));
    }

    /** Starts a trace on a writer, which is closed with it. */
    public Closeable start(RegisterWriter writer) throws IOException {
        return start(new CardRecording(() -> writer, Selection.ALL));
    }

    /** Sets what runs after each swap, once the frame has been recorded. It may start and close traces. */
    public void onFrame(Runnable listener) {
        frameListener = listener;
    }

    /** Returns how many frames have ended. */
    public long frames() {
        return frames;
    }

    /** Adds a remark to the traces. */
    public void note(String text) {
        pending.addNote(text, 0);
        drain();
    }

    /** Completes every trace, even in the middle of a frame. The card stays open. */
    public void finish() throws IOException {
        if (!recordings.isEmpty()) {
            try (Closeable _ = this::finish) {
                stop(recordings.getLast());
            }
        }
    }

    /** Completes every trace and closes the card. A failure is only logged; {@link #finish} throws it. */
    @Override
    public void close() {
        try (card) {
            finish();
        } catch (IOException e) {
            LoggerFactory.getLogger(CardRecorder.class).error("{}", e.getMessage());
        }
    }

    @Override
    public void write(int address, int value, int mask) {
        card.write(address, value, mask);
        if (recording) {
            pending.add(address, value, mask);
        }
        if (CardWrites.isSwap(address, mask)) {
            endFrame();
        } else if (pending.size() >= BATCH) {
            drain();
        }
    }

    @Override
    public void writeConfig(int offset, int value, int bytes) {
        card.writeConfig(offset, value, bytes);
        add(new CardAccess.ConfigWrite(offset, value, bytes));
    }

    @Override
    public void reset() {
        card.reset();
        add(new CardAccess.Reset());
    }

    @Override
    public void restore(InputStream in) throws IOException {
        card.restore(in);
        if (recording) {
            add(CardAccess.Restore.of(card));
        }
    }

    @Override
    public void save(OutputStream out) throws IOException {
        card.save(out);
    }

    @Override
    public int read32(int address) {
        return card.read32(address);
    }

    @Override
    public int readConfig(int offset, int bytes) {
        return card.readConfig(offset, bytes);
    }

    @Override
    public void retrace() {
        card.retrace();
    }

    @Override
    public VideoMode videoMode() {
        return card.videoMode();
    }

    @Override
    public BitSet scanOut(int[] pixels, int offset, int pitch) {
        return card.scanOut(pixels, offset, pitch);
    }

    @Override
    public Display display() {
        return card.display();
    }

    @Override
    public void warmUp() {
        card.warmUp();
    }

    private Closeable start(CardRecording trace) throws IOException {
        drain();
        trace.beginFrame(card);
        recordings.add(trace);
        recording |= trace.isActive();
        return () -> stop(trace);
    }

    private void stop(CardRecording trace) throws IOException {
        drain();
        if (recordings.remove(trace)) {
            recording = recordings.stream().anyMatch(CardRecording::isActive);
            trace.close();
        }
    }

    private void add(CardAccess access) {
        pending.add(access);
        drain();
    }

    private void endFrame() {
        if (recording) {
            pending.addExpectation(checksums.expectation(card.display(), options.profile()), 0);
            drain();
        }
        recording = false;
        for (CardRecording trace : recordings) {
            trace.endFrame(card);
            recording |= trace.isActive();
        }
        frames++;
        frameListener.run();
    }

    private void drain() {
        recordings.forEach(trace -> trace.write(pending));
        pending.clear();
    }
}
