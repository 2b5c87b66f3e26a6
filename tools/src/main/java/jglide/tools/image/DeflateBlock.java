package jglide.tools.image;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Writes literals and copies as one last block of deflate data, with the fixed codes of RFC 1951. */
final class DeflateBlock {
    static final int LONGEST_COPY = 258, FARTHEST_COPY = 32768;
    private static final int END = 256, LAST_AND_FIXED = 0b011, DISTANCE_CODE_BITS = 5;

    /** Codes as they are sent, lowest bit first, above four bits that hold their length. */
    private static final int[] LITERALS = new int[END + 1], LENGTHS = new int[LONGEST_COPY + 1];

    static {
        for (int symbol = 0; symbol <= END; symbol++) {
            LITERALS[symbol] = code(symbol);
        }
        for (int length = 3; length < LONGEST_COPY; length++) {
            int rest = length - 3, extraBits = Math.max(0, log2(rest) - 2);
            int code = code(END + 1 + 4 * extraBits + (rest >> extraBits));
            LENGTHS[length] = code + extraBits | (rest & (1 << extraBits) - 1) << 4 + (code & 15);
        }
        LENGTHS[LONGEST_COPY] = code(285);
    }

    private final ByteBuffer out;
    private long waiting = LAST_AND_FIXED;
    private int waitingBits = 3;

    /** Appends to a buffer, which needs room for nine bits a literal and for eight bytes more. */
    DeflateBlock(ByteBuffer out) {
        this.out = out.slice().order(ByteOrder.LITTLE_ENDIAN);
    }

    void literal(int value) {
        put(LITERALS[value] >> 4, LITERALS[value] & 15);
    }

    void copy(int length, int distance) {
        int rest = distance - 1, extraBits = Math.max(0, log2(rest) - 1);
        int code = reversed(2 * extraBits + (rest >> extraBits), DISTANCE_CODE_BITS);
        put(LENGTHS[length] >> 4, LENGTHS[length] & 15);
        put(code | (rest & (1 << extraBits) - 1) << DISTANCE_CODE_BITS, DISTANCE_CODE_BITS + extraBits);
    }

    /** Ends the block, and returns its size in bytes. */
    int finish() {
        literal(END);
        int size = out.position() + Math.ceilDiv(waitingBits, Byte.SIZE);
        out.putInt((int) waiting);
        return size;
    }

    private void put(int bits, int count) {
        waiting |= (long) bits << waitingBits;
        waitingBits += count;
        if (waitingBits >= Integer.SIZE) {
            out.putInt((int) waiting);
            waiting >>>= Integer.SIZE;
            waitingBits -= Integer.SIZE;
        }
    }

    private static int code(int symbol) {
        int bits = symbol < 144 ? 8 : symbol < END ? 9 : symbol < 280 ? 7 : 8;
        int offset = symbol < 144 ? 0x30 : symbol < END ? 0x190 - 144 : symbol < 280 ? -END : 0xC0 - 280;
        return reversed(symbol + offset, bits) << 4 | bits;
    }

    private static int reversed(int code, int bits) {
        return Integer.reverse(code) >>> Integer.SIZE - bits;
    }

    private static int log2(int value) {
        return Integer.SIZE - 1 - Integer.numberOfLeadingZeros(value);
    }
}
