package jglide.traces.format;

import java.io.IOException;
import java.io.OutputStream;
import java.util.HexFormat;
import jglide.api.Board;
import jglide.api.register.Address;
import jglide.traces.RegisterWriter;
import jglide.traces.card.CardAccess;
import jglide.traces.card.CardWrites;
import jglide.traces.codec.Limits;

/** Writes a text register trace. Writes to consecutive words of memory share a line. */
final class TextRegisterWriter extends TextLineWriter implements RegisterWriter {
    private static final int LONGEST_RUN = 1 << 16;

    private final Bytes run = new Bytes();
    private int runStart;

    TextRegisterWriter(OutputStream out, Board board, String extras) throws IOException {
        super(out, TextFormat.REGISTERS_NAME, board, extras);
    }

    @Override
    public void write(CardWrites writes, int from, int to) throws IOException {
        for (int number = from; number < to; number++) {
            CardAccess access = writes.access(number);
            if (access instanceof CardAccess.Write(int address, int value, int mask)
                    && address >= Address.LFB
                    && writes.isPlain(number)
                    && mask == -1) {
                if (address != runStart + run.size() || run.size() == LONGEST_RUN) {
                    writeWaiting();
                    runStart = address;
                }
                run.putFixed(value);
            } else {
                startLine();
                write(access);
                endLine();
            }
        }
    }

    @Override
    void writeWaiting() throws IOException {
        int length = run.size();
        if (length > 0) {
            run.resize(0);
            startLine();
            writeAddress(runStart);
            json.writeFieldName("data");
            json.writeBinary(run.array(), 0, length);
            endLine();
        }
    }

    private void write(CardAccess access) throws IOException {
        switch (access) {
            case CardAccess.Write(int address, int value, int mask) -> {
                writeAddress(address);
                writeHexadecimal("value", value);
                if (mask != -1) {
                    writeHexadecimal("mask", mask);
                }
            }
            case CardAccess.ConfigWrite(int offset, int value, int bytes) -> {
                json.writeStringField("config", "0x" + Integer.toHexString(offset));
                writeHexadecimal("value", value);
                json.writeNumberField("bytes", bytes);
            }
            case CardAccess.Reset() -> json.writeBooleanField("reset", true);
            case CardAccess.Restore(byte[] state) -> {
                json.writeArrayFieldStart("restore");
                for (int at = 0; at < state.length; at += Limits.BLOB_BYTES) {
                    json.writeBinary(state, at, Math.min(Limits.BLOB_BYTES, state.length - at));
                }
                json.writeEndArray();
            }
        }
    }

    private void writeAddress(int address) throws IOException {
        json.writeStringField("write", "0x" + HexFormat.of().toHexDigits(address, 6));
    }

    private void writeHexadecimal(String key, int word) throws IOException {
        json.writeStringField(key, "0x" + HexFormat.of().toHexDigits(word));
    }
}
