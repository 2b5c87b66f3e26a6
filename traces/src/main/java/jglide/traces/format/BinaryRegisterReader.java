package jglide.traces.format;

import static jglide.traces.format.BinaryRegisterWriter.CONFIG_WRITE;
import static jglide.traces.format.BinaryRegisterWriter.MASKED_WRITE;
import static jglide.traces.format.BinaryRegisterWriter.RESET;
import static jglide.traces.format.BinaryRegisterWriter.RESTORE;

import java.io.InputStream;
import java.util.Arrays;
import jglide.traces.Call;
import jglide.traces.RegisterReader;
import jglide.traces.TraceException;
import jglide.traces.card.CardAccess;
import jglide.traces.card.CardWrites;
import jglide.traces.codec.Limits;
import jglide.traces.codec.Malformed;

/** Reads a binary register trace. */
final class BinaryRegisterReader extends BinaryReader implements RegisterReader {
    private static final int NOTHING_LISTED = -1;

    /** The most writes in one read. */
    private static final int BATCH = 4096;

    private final WriteColumns columns = new WriteColumns();

    /** How many of the chunk's aligned writes come before the next entry of its list. */
    private int nextListedAt = NOTHING_LISTED;

    private boolean afterSwap;

    BinaryRegisterReader(InputStream in, String name, BinaryHead head) {
        super(in, name, head);
    }

    @Override
    public boolean read(CardWrites into) throws TraceException {
        if (!findEntries()) {
            return false;
        }
        int before = into.size();
        try {
            if (columns.taken() == nextListedAt) {
                readListed(into);
                findListed();
            } else {
                columns.take(
                        Math.min(
                                columns.taken() + BATCH,
                                nextListedAt == NOTHING_LISTED ? columns.count() : nextListedAt),
                        into);
            }
        } catch (Malformed e) {
            throw failure(Malformed.describe(e));
        }
        if (into.size() > before) {
            afterSwap = into.endsFrame();
            frames += afterSwap ? 1 : 0;
        }
        return true;
    }

    @Override
    void startChunk(boolean startsSegment) throws Malformed {
        columns.read(content);
        findListed();
    }

    @Override
    boolean hasMore() {
        return columns.taken() < columns.count() || nextListedAt != NOTHING_LISTED;
    }

    private void findListed() throws Malformed {
        nextListedAt = content.hasMore()
                ? columns.taken() + content.next(columns.count() - columns.taken(), "the place of an entry")
                : NOTHING_LISTED;
    }

    private void readListed(CardWrites into) throws Malformed {
        switch (content.next(RESTORE, "the code of an entry")) {
            case BinaryFormat.NOTE -> into.addNote(Limits.note(content.nextText()), 0);
            case BinaryFormat.EXPECTATION ->
                into.addExpectation(ExpectationCodec.read(content, afterSwap ? Call.grBufferSwap : null), 0);
            case MASKED_WRITE -> into.add(content.nextWord(), content.nextWord(), content.nextWord());
            case CONFIG_WRITE ->
                into.add(new CardAccess.ConfigWrite(content.nextWord(), content.nextWord(), content.nextWord()));
            case RESET -> into.add(new CardAccess.Reset());
            default -> {
                int start = content.skip(content.next(Limits.STATE_BYTES, "the size of a saved state"));
                into.add(new CardAccess.Restore(Arrays.copyOfRange(content.array(), start, content.position())));
            }
        }
    }
}
