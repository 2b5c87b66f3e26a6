package jglide.traces.card;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import jglide.api.Card;
import jglide.api.register.Address;
import jglide.api.register.Register;
import jglide.traces.RegisterWriter;
import jglide.traces.expect.Expectation;

/** A run of accesses to a card in memory, numbered from 0, with the notes and expectations among them. */
public final class CardWrites {
    private static final int ADDRESS = Address.SIZE - 1, NARROW = 1 << 30, OTHER = 1 << 31, HALF = 0xFFFF;

    /** The accesses that are not aligned writes of 16 or 32 bits, which are rare. */
    private final List<CardAccess> others = new ArrayList<>();

    private final List<Remark> remarks = new ArrayList<>();

    /** Each write's address, with {@link #NARROW} for 16 bits, and its value; or {@link #OTHER} and an index. */
    private int[] words = new int[1024];

    private int end;

    /** Creates an empty run. */
    public CardWrites() {}

    /** Returns whether a write to the card ends a frame. */
    public static boolean isSwap(int address, int mask) {
        return mask != 0 && Address.isRegister(address, Register.SWAPBUFFER_CMD);
    }

    static boolean isTriangle(int address) {
        return Address.isRegister(address, Register.TRIANGLE_CMD)
                || Address.isRegister(address, Register.TRIANGLE_CMD + Register.FLOAT);
    }

    /** Returns the number of accesses. */
    public int size() {
        return end / 2;
    }

    /** Forgets everything, and keeps the memory for the next run. */
    public void clear() {
        end = 0;
        others.clear();
        remarks.clear();
    }

    /** Appends a write, as {@link Card#write} takes it. */
    public void add(int address, int value, int mask) {
        if (mask == -1 && (address & 3) == 0) {
            append(address & ADDRESS, value);
        } else if (mask == HALF && (address & 1) == 0) {
            append(address & ADDRESS | NARROW, value & HALF);
        } else if (mask == ~HALF && (address & 3) == 0) {
            append(address + Short.BYTES & ADDRESS | NARROW, value >>> Short.SIZE);
        } else {
            appendOther(new CardAccess.Write(address, value, mask));
        }
    }

    /** Appends any access. */
    public void add(CardAccess access) {
        if (access instanceof CardAccess.Write(int address, int value, int mask)) {
            add(address, value, mask);
        } else {
            appendOther(access);
        }
    }

    /** Appends a note. */
    public void addNote(String text, long line) {
        remarks.add(new Remark(size(), text, null, line));
    }

    /** Appends the checksums of the frame that has just ended. */
    public void addExpectation(Expectation expectation, long line) {
        remarks.add(new Remark(size(), null, expectation, line));
    }

    /** Returns the notes and expectations in their order. The list must not be changed. */
    public List<Remark> remarks() {
        return remarks;
    }

    /** Returns an access. */
    public CardAccess access(int number) {
        return isPlain(number)
                ? new CardAccess.Write(address(number), value(number), isNarrow(number) ? HALF : -1)
                : others.get(value(number));
    }

    /** Returns whether an access is an aligned write of 16 or 32 bits. */
    public boolean isPlain(int number) {
        return words[2 * Objects.checkIndex(number, size())] >= 0;
    }

    /** Returns whether a plain write is of 16 bits. */
    public boolean isNarrow(int number) {
        return (words[2 * number] & NARROW) != 0;
    }

    /** Returns the address of a plain write. */
    public int address(int number) {
        return words[2 * number] & ADDRESS;
    }

    /** Returns the value of a plain write. */
    public int value(int number) {
        return words[2 * number + 1];
    }

    /** Returns whether an access is a write to {@code swapbufferCMD}. */
    public boolean isSwap(int number) {
        return isPlain(number)
                ? isSwap(address(number), -1)
                : access(number) instanceof CardAccess.Write write && isSwap(write.address(), write.mask());
    }

    /** Returns whether the last access is a swap. */
    public boolean endsFrame() {
        return end > 0 && isSwap(size() - 1);
    }

    /**
     * Makes the accesses from one number up to another.
     *
     * @throws UncheckedIOException if the card refuses a saved state
     */
    public void play(Card card, int from, int to) {
        int[] writes = words;
        for (int at = 2 * from; at < 2 * to; at += 2) {
            int address = writes[at];
            if ((address & ~ADDRESS) == 0) {
                card.write32(address, writes[at + 1]);
            } else if (address >= 0) {
                card.write16(address & ADDRESS, writes[at + 1]);
            } else {
                playOther(card, others.get(writes[at + 1]));
            }
        }
    }

    /** Appends the whole run, with its remarks, to a trace. */
    public void copyTo(RegisterWriter writer) throws IOException {
        int from = 0;
        for (Remark remark : remarks) {
            writer.write(this, from, remark.position());
            remark.copyTo(writer);
            from = remark.position();
        }
        writer.write(this, from, size());
    }

    private static void playOther(Card card, CardAccess access) {
        try {
            access.apply(card);
        } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage(), e);
        }
    }

    private void appendOther(CardAccess access) {
        append(OTHER, others.size());
        others.add(access);
    }

    private void append(int address, int value) {
        if (end == words.length) {
            words = Arrays.copyOf(words, 2 * end);
        }
        words[end++] = address;
        words[end++] = value;
    }
}
