package jglide.tools.debugger;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import jglide.api.Board;
import jglide.api.Profile;
import jglide.tools.debugger.BlobFile.Blob;
import jglide.traces.TraceReader;
import jglide.traces.TraceWriter;
import jglide.traces.format.OutputFormat;
import jglide.traces.format.TraceFiles;
import org.jspecify.annotations.Nullable;

/** A trace's frames, each readable by itself. A thread plays the trace once to fill it, and any thread may read it. */
public final class TraceIndex {
    /**
     * How far indexing has got.
     *
     * @param frames the frames that can be used; the last of a trace may lack its swap
     * @param swaps those of them that end in one
     * @param calls their calls
     * @param done whether there will be no more
     * @param problem why the rest of the trace is missing, if it is
     */
    public record Progress(
            int frames,
            int swaps,
            long calls,
            boolean done,
            @Nullable String problem) {}

    /** What is kept of a frame. Its effort is that of all the frames before it. */
    private record Entry(
            long firstCall,
            long firstWrite,
            long effort,
            FrameFigures figures,
            Blob calls,
            Blob thumbnail,
            Blob textures) {}

    private static final int CACHED_FRAMES = 8, CACHED_CALLS = 300_000;

    private final Board board;
    private final boolean isStream;
    private final String name;
    private final byte[] header;
    private final BlobFile blobs = new BlobFile();
    private final List<Entry> entries = new ArrayList<>();
    private final NavigableMap<Long, Integer> frameByFirstCall = new TreeMap<>();
    private final LinkedHashMap<Integer, Frame> recent = new LinkedHashMap<>(CACHED_FRAMES, 1, true);
    private Progress progress = new Progress(0, 0, 0, false, null);
    private volatile boolean closed;

    /** The notes and expectations after the last swap. */
    private volatile @Nullable Frame tail;

    /** Takes over the reader. */
    TraceIndex(FrameReader reader, Profile profile, KeyFrames keys) throws IOException {
        board = reader.board();
        isStream = reader.isStream();
        name = reader.name();
        header = reader.header();
        Thread.ofPlatform().daemon().name("jglide-index").start(() -> fill(reader, profile, keys));
    }

    /** Returns the board that the trace was made on. */
    public Board board() {
        return board;
    }

    /** Returns whether the trace is a register trace. */
    public boolean isStream() {
        return isStream;
    }

    /** Returns how far it has got. */
    public synchronized Progress progress() {
        return progress;
    }

    /** Waits until it has so many frames, or all. */
    public synchronized Progress await(int frames) throws InterruptedIOException {
        try {
            while (progress.frames < frames && !progress.done) {
                wait();
            }
            return progress;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted while indexing");
        }
    }

    /** Returns the number of a frame's first call. */
    public long firstCall(int frame) {
        return entry(frame).firstCall;
    }

    /** Returns the frame of a call. */
    public synchronized int frameOf(long call) {
        if (call < 0 || call >= progress.calls) {
            throw missing("call " + call, progress.calls);
        }
        return Objects.requireNonNull(frameByFirstCall.floorEntry(call)).getValue();
    }

    /** Returns what each of a frame's calls does. */
    public List<CallKind> kinds(int frame) throws IOException {
        Frame calls = frame(frame);
        return IntStream.range(0, calls.size()).mapToObj(calls::kind).toList();
    }

    /** Returns the number of a frame's last call. */
    public long lastCall(int frame) {
        return firstCall(frame) + figures(frame).calls() - 1;
    }

    /** Returns a frame's figures, without edits. */
    public FrameFigures figures(int frame) {
        return entry(frame).figures;
    }

    /** Returns the frames so far that draw with a texture, by its id and without edits. */
    public int[] framesUsing(long texture) throws IOException {
        IntStream.Builder found = IntStream.builder();
        for (int frame = 0; frame < progress().frames(); frame++) {
            for (ByteBuffer ids = ByteBuffer.wrap(blobs.read(entry(frame).textures)); ids.hasRemaining(); ) {
                if (ids.getLong() == texture) {
                    found.add(frame);
                }
            }
        }
        return found.build().toArray();
    }

    /** Returns the calls of a frame whose text or notes have all of some words, in any case. */
    public long[] search(int frame, String words) throws IOException {
        Frame calls = frame(frame);
        List<String> wanted = List.of(words.strip().toLowerCase(Locale.ROOT).split("\\s+", -1));
        return IntStream.range(0, calls.size())
                .filter(index -> wanted.stream()
                        .allMatch((calls.text(index) + " " + String.join(" ", calls.notes(index)))
                                .toLowerCase(Locale.ROOT)::contains))
                .mapToLong(index -> calls.firstCall + index)
                .toArray();
    }

    /** Returns a small picture of a frame. */
    public Thumbnail thumbnail(int frame) throws IOException {
        return Thumbnail.unpack(blobs.read(entry(frame).thumbnail));
    }

    /** Returns the sum of {@link FrameFigures#effort} for the frames before one. */
    long effortBefore(int frame) {
        return entry(frame).effort;
    }

    /** Waits for all the frames, and writes them with some edits. */
    void save(OutputStream out, OutputFormat format, NavigableMap<Long, Edit> edits) throws IOException {
        int frames = await(Integer.MAX_VALUE).frames;
        try (TraceReader empty = TraceFiles.open(new ByteArrayInputStream(header), name);
                TraceWriter writer = format.writer(out, empty)) {
            for (int frame = 0; frame < frames; frame++) {
                frame(frame).save(writer, edits);
            }
            Frame last = tail;
            if (last != null) {
                last.save(writer, edits);
            }
        }
    }

    Frame frameAt(long call) throws IOException {
        return frame(frameOf(call));
    }

    Frame frame(int number) throws IOException {
        Entry entry = entry(number);
        synchronized (recent) {
            Frame frame = recent.get(number);
            if (frame == null) {
                while (recent.size() >= CACHED_FRAMES
                        || recent.values().stream().mapToInt(Frame::size).sum() > CACHED_CALLS) {
                    recent.pollFirstEntry();
                }
                byte[] packed = blobs.read(entry.calls);
                frame = isStream
                        ? RegisterFrame.unpack(number, entry.firstCall, entry.firstWrite, name, packed)
                        : CallFrame.unpack(number, entry.firstCall, packed);
                recent.put(number, frame);
            }
            return frame;
        }
    }

    void close() throws IOException {
        closed = true;
        try (blobs) {
            await(Integer.MAX_VALUE);
        }
    }

    private synchronized Entry entry(int frame) {
        if (frame < 0 || frame >= entries.size()) {
            throw missing("frame " + frame, entries.size());
        }
        return entries.get(frame);
    }

    private IllegalArgumentException missing(String what, long count) {
        return new IllegalArgumentException(
                "there is no " + what + "; the last" + (progress.done ? "" : " so far") + " is " + (count - 1));
    }

    private void fill(FrameReader reader, Profile profile, KeyFrames keys) {
        String problem = "indexing failed";
        try (reader;
                FramePlayer player = new FramePlayer(board, profile, Map.of())) {
            while (!closed && addNext(reader, player, keys)) {}
            problem = reader.cutOff();
        } catch (IOException e) {
            problem = e.getMessage();
        } catch (UncheckedIOException e) {
            problem = Objects.requireNonNull(e.getCause()).getMessage();
        } catch (OutOfMemoryError e) {
            problem = "out of memory; give Java more, as with JGLIDE_OPTS=-Xmx4g";
        } finally {
            finish(problem);
        }
    }

    private boolean addNext(FrameReader reader, FramePlayer player, KeyFrames keys) throws IOException {
        Frame frame = reader.next();
        if (frame.size() == 0) {
            tail = frame;
            return false;
        }
        int previous = frame.number - 1;
        long effort =
                previous < 0 ? 0 : effortBefore(previous) + figures(previous).effort();
        keys.offer(player, effort);
        FrameCensus census = FrameCensus.take(player, frame);
        ByteBuffer textures = ByteBuffer.allocate(Long.BYTES * census.textures().size());
        census.textures().forEach(textures::putLong);
        Blob calls = blobs.add(frame.pack(board));
        Blob thumbnail = blobs.add(Thumbnail.pack(player.inspector.picture(player.bufferOfInterest(frame))));
        Blob used = blobs.add(textures.array());
        add(new Entry(frame.firstCall, frame.firstWrite(), effort, census.figures(), calls, thumbnail, used), frame);
        return true;
    }

    private synchronized void add(Entry entry, Frame frame) {
        frameByFirstCall.put(entry.firstCall, entries.size());
        entries.add(entry);
        progress =
                new Progress(entries.size(), progress.swaps + (frame.isShown() ? 1 : 0), frame.endCall(), false, null);
        notifyAll();
    }

    private synchronized void finish(@Nullable String problem) {
        progress = new Progress(progress.frames, progress.swaps, progress.calls, true, problem);
        notifyAll();
    }
}
