package jglide.traces.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import jglide.traces.codec.Limits;
import jglide.traces.codec.Malformed;

/** A growing array that is written at its end and read from its start, in the binary format's number codes. */
final class Bytes {
    private static final String TOO_SHORT = "its content ends too soon";

    private byte[] array = new byte[256];
    private int size, position;

    byte[] array() {
        return array;
    }

    int size() {
        return size;
    }

    int position() {
        return position;
    }

    boolean hasMore() {
        return position < size;
    }

    /** Forgets the content, and has this many bytes for the caller to fill. */
    void resize(int length) {
        size = 0;
        position = 0;
        extend(length);
    }

    /** Adds bytes for the caller to fill, and returns where they start. */
    int extend(int length) {
        if (size + length > array.length) {
            array = Arrays.copyOf(array, Math.max(size + length, array.length + array.length / 2));
        }
        size += length;
        return size - length;
    }

    void putByte(int value) {
        int at = extend(1);
        array[at] = (byte) value;
    }

    /** Writes an unsigned LEB128 number. */
    void putNumber(long value) {
        for (; (value & ~0x7FL) != 0; value >>>= 7) {
            putByte((int) value | 0x80);
        }
        putByte((int) value);
    }

    void putWord(int value) {
        putNumber(Integer.toUnsignedLong(value));
    }

    void putFixed(int value) {
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            putByte(value >> shift);
        }
    }

    void putFixed(int[] values, int count) {
        int at = extend(Integer.BYTES * count);
        ByteBuffer.wrap(array, at, size - at)
                .order(ByteOrder.LITTLE_ENDIAN)
                .asIntBuffer()
                .put(values, 0, count);
    }

    void putAll(byte[] bytes) {
        putAll(bytes, bytes.length);
    }

    void putAll(byte[] bytes, int count) {
        int at = extend(count);
        System.arraycopy(bytes, 0, array, at, count);
    }

    void putText(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        putNumber(bytes.length);
        putAll(bytes);
    }

    /** Passes over bytes, and returns where they start. */
    int skip(int length) throws Malformed {
        if (length > size - position) {
            throw new Malformed(TOO_SHORT);
        }
        position += length;
        return position - length;
    }

    int nextByte() throws Malformed {
        return array[skip(1)] & 0xFF;
    }

    long nextNumber() throws Malformed {
        long value = 0;
        int at = position, shift = 0, next;
        do {
            if (at == size || shift == Long.SIZE - 1) {
                throw new Malformed(at == size ? TOO_SHORT : "a number has more than 63 bits");
            }
            next = array[at++];
            value |= (long) (next & 0x7F) << shift;
            shift += 7;
        } while (next < 0);
        position = at;
        return value;
    }

    /** Reads a number up to a limit of at most 32 bits. */
    int next(long limit, String what) throws Malformed {
        int at = position;
        if (size - at >= 2) {
            // Most numbers have one or two bytes, in no order that the processor could predict.
            int first = array[at], longer = first >> 31, second = array[at + 1] & longer;
            int number = first & 0x7F | second << 7;
            if (second >= 0 && number <= limit) {
                position = at + 1 - longer;
                return number;
            }
        }
        return Limits.within(nextNumber(), limit, what);
    }

    int nextWord() throws Malformed {
        return next(0xFFFFFFFFL, "a word");
    }

    int nextFixed() throws Malformed {
        return nextByte() | nextByte() << 8 | nextByte() << 16 | nextByte() << 24;
    }

    void nextFixed(int[] into, int count) throws Malformed {
        int at = skip(Integer.BYTES * count);
        ByteBuffer.wrap(array, at, position - at)
                .order(ByteOrder.LITTLE_ENDIAN)
                .asIntBuffer()
                .get(into, 0, count);
    }

    String nextText() throws Malformed {
        int length = next(BinaryFormat.CHUNK_BYTES, "the length of a text");
        return new String(array, skip(length), length, UTF_8);
    }
}
