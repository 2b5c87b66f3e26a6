package jglide.traces.format;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import jglide.api.Board;
import jglide.traces.RegisterWriter;
import jglide.traces.card.CardAccess;
import jglide.traces.card.CardWrites;
import jglide.traces.codec.Limits;
import jglide.traces.codec.Malformed;
import jglide.traces.expect.Expectation;

/** Writes a binary register trace. A chunk has its aligned writes in columns, and then a list of all else. */
final class BinaryRegisterWriter extends BinaryWriter implements RegisterWriter {
    // The codes of what is listed, after those of a note and an expectation.
    static final int MASKED_WRITE = 2, CONFIG_WRITE = 3, RESET = 4, RESTORE = 5;

    private final WriteColumns columns = new WriteColumns();
    private final Bytes addresses = new Bytes(), registers = new Bytes(), memory = new Bytes(), listed = new Bytes();
    private int lastListedAt;

    BinaryRegisterWriter(OutputStream out, Board board, String extras, int level) throws IOException {
        super(out, BinaryFormat.REGISTERS_VERSION, board, extras, level);
    }

    @Override
    public void write(CardWrites writes, int from, int to) throws IOException {
        for (int number = from; number < to; number++) {
            makeRoom(true);
            if (writes.isPlain(number)) {
                columns.add(writes.address(number), writes.value(number), writes.isNarrow(number));
            } else {
                list(writes.access(number));
            }
            frames += writes.isSwap(number) ? 1 : 0;
            calls++;
            entries++;
        }
    }

    @Override
    public void note(String text) throws IOException {
        Limits.note(text);
        makeRoom(false);
        startListed(BinaryFormat.NOTE);
        listed.putText(text);
        entries++;
    }

    @Override
    public void expect(Expectation expectation) throws IOException {
        makeRoom(false);
        startListed(BinaryFormat.EXPECTATION);
        ExpectationCodec.write(expectation, listed);
        entries++;
    }

    @Override
    int chunkSize() {
        return Integer.BYTES * columns.count() + listed.size();
    }

    @Override
    List<Bytes> finishChunk() {
        columns.write(addresses, registers, memory);
        return List.of(new Bytes(), addresses, registers, memory, listed);
    }

    @Override
    void startChunk() {
        for (Bytes part : List.of(addresses, registers, memory, listed)) {
            part.resize(0);
        }
        lastListedAt = 0;
    }

    private void list(CardAccess access) throws Malformed {
        switch (access) {
            case CardAccess.Write(int address, int value, int mask) -> list(MASKED_WRITE, address, value, mask);
            case CardAccess.ConfigWrite(int offset, int value, int bytes) -> list(CONFIG_WRITE, offset, value, bytes);
            case CardAccess.Reset() -> list(RESET);
            case CardAccess.Restore(byte[] state) -> {
                list(RESTORE, Limits.within(state.length, Limits.STATE_BYTES, "the size of a saved state"));
                listed.putAll(state);
            }
        }
    }

    private void list(int code, int... words) {
        startListed(code);
        for (int word : words) {
            listed.putWord(word);
        }
    }

    private void startListed(int code) {
        listed.putNumber(columns.count() - lastListedAt);
        listed.putNumber(code);
        lastListedAt = columns.count();
    }
}
