package jglide.traces.card;

import java.util.Arrays;

/** A run of writes to a card, in memory. */
public final class CardWrites {
    private static final int ADDRESS = 0xFFFFFF, NARROW = 1 << 31;

    /** The address bits that choose a register: not those for the chip, the wrap, byte order or the layout. */
    private static final int REGISTER = 0xC003FC;

    private static final int SWAPBUFFER_CMD = 0x128;

    /** Each write's address, with {@link #NARROW} for 16 bits, and then its value. */
    private int[] words = new int[1024];

    private int end;

    /** Creates an empty run. */
    public CardWrites() {}

    /** Returns the number of writes. */
    public int size() {
        return end / 2;
    }

    /** Forgets the writes, and keeps the memory for the next. */
    public void clear() {
        end = 0;
    }

    /** Appends a write of 32 bits, or of 16 if it is narrow. */
    public void add(int address, int value, boolean narrow) {
        if (end == words.length) {
            words = Arrays.copyOf(words, 2 * end);
        }
        words[end++] = address & ADDRESS | (narrow ? NARROW : 0);
        words[end++] = value;
    }

    /** Returns whether the last write is to {@code swapbufferCMD}. */
    public boolean endsFrame() {
        return end > 0 && (words[end - 2] & (REGISTER | NARROW)) == SWAPBUFFER_CMD;
    }

    /** Makes the writes from one number up to another. */
    public void play(Bus bus, int from, int to) {
        int[] writes = words;
        for (int at = 2 * from; at < 2 * to; at += 2) {
            int address = writes[at];
            if (address >= 0) {
                bus.write32(address, writes[at + 1]);
            } else {
                bus.write16(address & ADDRESS, writes[at + 1]);
            }
        }
    }
}
