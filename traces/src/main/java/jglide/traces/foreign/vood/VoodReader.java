package jglide.traces.foreign.vood;

import java.io.EOFException;
import java.io.IOException;
import java.util.List;
import jglide.api.Board;
import jglide.api.register.Address;
import jglide.api.register.Register;
import jglide.traces.RegisterReader;
import jglide.traces.TraceException;
import jglide.traces.card.CardWrites;
import jglide.traces.codec.Limits;
import jglide.traces.codec.Malformed;
import jglide.traces.foreign.CaptureInput;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Reads a register stream: a header, then entries of six words. */
final class VoodReader implements RegisterReader {
    private static final int HEADER_BYTES = 64, ENTRY_COUNT_AT = 44, TIME_BYTES = 8, BATCH = 4096, VERSION = 1;
    private static final int REGISTER_16 = 1, LFB_16 = 3, TEXTURE = 4, COMMAND_FIFO = 5, VIDEO_MODE = 12;

    /** By 86Box's numbers. Its type 1 is a Voodoo 1 with two TMUs, and SpinalVoodoo's own tools write 1 for any. */
    private static final List<String> CARDS = List.of("Voodoo 1", "Voodoo 1", "Voodoo 2", "Banshee", "Voodoo 3");

    private static final int LAST_VOODOO_1 = 1;

    private final CaptureInput in;
    private final String name;

    /** How many entries the writer counted, or 0 if it did not. */
    private final long promised;

    private Board board;
    private @Nullable StateFile state;
    private @Nullable String cutOff;
    private long entries, frames;
    private int address, value, repeats;
    private boolean narrow, initialised;

    VoodReader(CaptureInput in, String name) throws TraceException {
        this.in = in;
        this.name = name;
        try {
            in.skip(Integer.BYTES);
            int version = in.nextWord();
            if (version != VERSION) {
                throw new Malformed("version " + version + " is unknown; jglide reads " + VERSION);
            }
            requireVoodoo1(in.nextWord());
            int frameBufferMB = in.nextWord(), textureMB = in.nextWord();
            board = board(frameBufferMB, in.nextWord(), textureMB);
            in.skip(ENTRY_COUNT_AT - (int) in.position());
            promised = Integer.toUnsignedLong(in.nextWord());
            in.skip(HEADER_BYTES - (int) in.position());
        } catch (IOException e) {
            throw new TraceException(name, "header: " + Malformed.describe(e));
        }
    }

    static void requireVoodoo1(int type) throws Malformed {
        if (Integer.compareUnsigned(type, LAST_VOODOO_1) > 0) {
            throw new Malformed("this was captured on a "
                    + (type > 0 && type < CARDS.size() ? CARDS.get(type) : "card of type " + type)
                    + "; jglide is a Voodoo 1");
        }
    }

    static Board board(int frameBufferMB, int tmus, int textureMB) throws Malformed {
        return Malformed.unlessRefused(() -> new Board(frameBufferMB, tmus, textureMB));
    }

    /** Has the stream start with the writes that bring a reset card into a state. */
    void startFrom(StateFile first) {
        state = first;
        initialised = true;
        board = first.board();
    }

    @Override
    public Board board() {
        return board;
    }

    @Override
    public @Nullable String cutOff() {
        return cutOff;
    }

    @Override
    public boolean read(CardWrites into) throws TraceException {
        if (state != null) {
            state.restore(into);
            state = null;
            return true;
        }
        int added = 0;
        try {
            while (added < BATCH && cutOff == null && (repeats > 0 || nextWrite())) {
                initialised |= Address.isRegister(address, Register.FBI_INIT1);
                if (!initialised && CardWrites.isSwap(address, -1)) {
                    warnOfMissingState(into);
                }
                into.add(address, value, narrow ? 0xFFFF : -1);
                repeats--;
                added++;
                if (into.endsFrame()) {
                    frames++;
                    break;
                }
            }
        } catch (EOFException e) {
            cutOff = Malformed.cutOff("capture", "at entry " + (entries + 1), frames);
        } catch (IOException e) {
            throw new TraceException(name, "entry " + (entries + 1) + ": " + Malformed.describe(e));
        }
        return added > 0;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    /** A driver lays out the card's memory before it shows a frame, so the capture has missed the start. */
    private void warnOfMissingState(CardWrites into) {
        String loss =
                "the capture begins mid-game without the card's state, so its frames lack the video mode and textures; name the folder that holds both its trace.bin and its state.bin";
        LoggerFactory.getLogger(VoodReader.class).warn("{}: {}", name, loss);
        into.addNote(loss, 0);
        initialised = true;
    }

    /** Decodes the next entry that is a write. Reads and markers change no frame. */
    private boolean nextWrite() throws IOException {
        while (in.hasMore()) {
            in.skip(TIME_BYTES);
            int kind = in.nextWord() & 0xFF;
            address = in.nextWord();
            value = in.nextWord();
            int count = in.nextWord();
            if (kind <= TEXTURE) {
                if (Integer.compareUnsigned(count, Limits.REPEATS) > 0) {
                    throw new Malformed(
                            "it repeats " + Integer.toUnsignedString(count) + " times; the limit is " + Limits.REPEATS);
                }
                narrow = kind == REGISTER_16 || kind == LFB_16;
                repeats = Math.max(1, count);
                entries++;
                return true;
            }
            if (kind == COMMAND_FIFO) {
                throw new Malformed("it writes to the command FIFO of a Voodoo 2; jglide is a Voodoo 1");
            }
            if (kind == VIDEO_MODE && count > 1) {
                // 86Box's form of this marker has the refresh rate in place of the count, and two more words.
                in.skip(2 * Integer.BYTES);
            }
            entries++;
        }
        if (entries < promised) {
            throw new EOFException();
        }
        return false;
    }
}
