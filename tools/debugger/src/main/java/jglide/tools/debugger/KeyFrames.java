package jglide.tools.debugger;

import java.io.Closeable;
import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.NavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;
import jglide.api.GlideState;
import org.jspecify.annotations.Nullable;

/** The machine at the start of every few frames. A page of it that has not changed since the last is stored once. */
final class KeyFrames implements Closeable {
    /** A key frame is due after this many frames or calls: some 20 ms of drawing. */
    private static final int FRAMES = 4, CALLS = 6000;

    /** Each time that the file has grown by this much, they lie one such interval further apart. */
    private static final long BYTES_PER_INTERVAL = 1L << 30;

    private static final int PAGE = 1 << 16;

    /** A stored snapshot. */
    record Key(int frame, long calls, BlobFile blobs, BlobFile.Blob[] pages, Map<Integer, GlideState> slots) {
        FramePlayer.Snapshot load() throws IOException {
            return new FramePlayer.Snapshot(calls, blobs.read(pages), slots);
        }
    }

    private final BlobFile blobs = new BlobFile();
    private final NavigableMap<Long, Key> keys = new ConcurrentSkipListMap<>();
    private final @Nullable KeyFrames unedited;
    private final long firstEdit;
    private byte[] lastCard = {};
    private BlobFile.Blob[] lastPages = {};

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

    /** Stores a machine that stands at the start of a frame, if that is due. */
    void offer(Frame frame, FramePlayer player) throws IOException {
        Key last = latest(player.calls);
        long intervals = 1 + blobs.size() / BYTES_PER_INTERVAL;
        if (last == null
                || frame.number - last.frame >= intervals * FRAMES
                || player.calls - last.calls >= intervals * CALLS) {
            store(frame.number, player.snapshot());
        }
    }

    @Override
    public void close() throws IOException {
        blobs.close();
    }

    private synchronized void store(int frame, FramePlayer.Snapshot snapshot) throws IOException {
        byte[] card = snapshot.card();
        BlobFile.Blob[] pages = new BlobFile.Blob[Math.ceilDiv(card.length, PAGE)];
        for (int page = 0; page < pages.length; page++) {
            int start = page * PAGE, end = Math.min(start + PAGE, card.length);
            boolean same = start + PAGE <= Math.min(card.length, lastCard.length)
                    && Arrays.equals(card, start, end, lastCard, start, end);
            pages[page] = same ? lastPages[page] : blobs.add(Arrays.copyOfRange(card, start, end));
        }
        lastCard = card;
        lastPages = pages;
        keys.put(snapshot.calls(), new Key(frame, snapshot.calls(), blobs, pages, snapshot.slots()));
    }
}
