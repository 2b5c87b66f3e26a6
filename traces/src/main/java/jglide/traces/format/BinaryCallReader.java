package jglide.traces.format;

import java.io.InputStream;
import jglide.traces.CallReader;
import jglide.traces.TraceBuffer;
import jglide.traces.TraceException;
import jglide.traces.codec.Malformed;

/** Reads a binary trace of Glide calls. */
final class BinaryCallReader extends BinaryReader implements CallReader {
    private final EntryDecoder decoder = new EntryDecoder(content);
    private long entries;

    BinaryCallReader(InputStream in, String name, BinaryHead head) {
        super(in, name, head);
    }

    @Override
    public boolean read(TraceBuffer into) throws TraceException {
        if (!findEntries()) {
            return false;
        }
        int before = into.size();
        try {
            // An entry has the line that it would have in a text trace.
            frames += decoder.readFrame(into, 2 + start().entry() + entries) ? 1 : 0;
        } catch (Malformed e) {
            throw failure(Malformed.describe(e));
        }
        entries += into.size() - before;
        return true;
    }

    @Override
    void startChunk(boolean startsSegment) throws Malformed {
        if (startsSegment) {
            decoder.startSegment();
        }
        decoder.startChunk();
    }

    @Override
    boolean hasMore() {
        return content.hasMore();
    }
}
