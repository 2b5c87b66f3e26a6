package jglide.tools.debugger;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;
import jglide.tools.debugger.BlobFile.Blob;
import jglide.tools.debugger.FramePlayer.Snapshot;
import org.jspecify.annotations.Nullable;

/** Snapshots from the start of every few frames, in a file. A page that equals the last snapshot's is stored once. */
final class KeyFrames implements Closeable {
    /** A key frame is due after this much {@link FrameFigures#effort}, which is some 20 ms of playing. */
    private static final long EFFORT = 24_000;

    /** Each time that the file has grown by this much, key frames lie one such interval further apart. */
    private static final long BYTES_PER_INTERVAL = 1L << 30;

    private static final int PAGE = 1 << 16;

    /** A stored snapshot, and the effort of all the frames before it. */
    record Key(long calls, long effort, BlobFile file, Blob[] cardPages, Blob[] statePages) {
        Snapshot load() throws IOException {
            List<byte[]> states = new ArrayList<>();
            for (Blob page : statePages) {
                states.add(file.read(page));
            }
            return new Snapshot(calls, file.read(cardPages), states);
        }
    }

    private final BlobFile file = new BlobFile();
    private final NavigableMap<Long, Key> keys = new ConcurrentSkipListMap<>();
    private final @Nullable KeyFrames unedited;
    private final long firstEdit;
    private Snapshot last = new Snapshot(0, new byte[0], List.of());
    private Key lastKey = new Key(0, 0, file, new Blob[0], new Blob[0]);

    KeyFrames() throws IOException {
        this(null, 0);
    }

    /** Starts those of an edited trace, which shares the original's up to the first edit. */
    KeyFrames(@Nullable KeyFrames unedited, long firstEdit) throws IOException {
        this.unedited = unedited;
        this.firstEdit = firstEdit;
    }

    /** Returns the latest that has made no more than so many calls. */
    @Nullable
    Key latest(long calls) {
        Map.Entry<Long, Key> own = keys.floorEntry(calls);
        if (own != null) {
            return own.getValue();
        }
        return unedited == null ? null : unedited.latest(Math.min(calls, firstEdit));
    }

    /** Stores a player that stands at the start of a frame, if that is due after the effort of all frames so far. */
    void offer(FramePlayer player, long effort) throws IOException {
        Key previous = latest(player.calls);
        if (previous == null || effort - previous.effort >= (1 + file.size() / BYTES_PER_INTERVAL) * EFFORT) {
            store(player.snapshot(), effort);
        }
    }

    @Override
    public void close() throws IOException {
        file.close();
    }

    private synchronized void store(Snapshot snapshot, long effort) throws IOException {
        lastKey = new Key(snapshot.calls(), effort, file, storeCard(snapshot.card()), storeStates(snapshot.states()));
        last = snapshot;
        keys.put(snapshot.calls(), lastKey);
    }

    private Blob[] storeCard(byte[] card) throws IOException {
        Blob[] pages = new Blob[Math.ceilDiv(card.length, PAGE)];
        for (int page = 0; page < pages.length; page++) {
            int start = page * PAGE, end = Math.min(start + PAGE, card.length);
            boolean same = start + PAGE <= Math.min(card.length, last.card().length)
                    && Arrays.equals(card, start, end, last.card(), start, end);
            pages[page] = same ? lastKey.cardPages[page] : file.add(Arrays.copyOfRange(card, start, end));
        }
        return pages;
    }

    private Blob[] storeStates(List<byte[]> states) throws IOException {
        Blob[] pages = new Blob[states.size()];
        for (int page = 0; page < pages.length; page++) {
            boolean same = page < last.states().size()
                    && Arrays.equals(states.get(page), last.states().get(page));
            pages[page] = same ? lastKey.statePages[page] : file.add(states.get(page));
        }
        return pages;
    }
}
