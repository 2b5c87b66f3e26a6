package jglide.traces.foreign;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import jglide.traces.codec.Limits;
import jglide.traces.codec.Malformed;

/** Little-endian values from a stream. A value that the stream's end cuts throws {@link EOFException}. */
public final class CaptureInput implements Closeable {
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

    private final byte[] buffer = new byte[1 << 16];
    private final InputStream in;
    private int at, end;
    private long bufferStart;

    public CaptureInput(InputStream in) {
        this.in = in;
    }

    public static int word(byte[] bytes, int offset) {
        return (int) WORDS.get(bytes, offset);
    }

    public long position() {
        return bufferStart + at;
    }

    public boolean hasMore() throws IOException {
        return at < end || refill();
    }

    /** Returns a byte a little way ahead, without passing it. */
    public int peek(int distance) throws IOException {
        require(distance + 1);
        return buffer[at + distance] & 0xFF;
    }

    public int nextByte() throws IOException {
        require(1);
        return buffer[at++] & 0xFF;
    }

    public int nextShort() throws IOException {
        return nextByte() | nextByte() << 8;
    }

    public int nextWord() throws IOException {
        require(Integer.BYTES);
        at += Integer.BYTES;
        return word(buffer, at - Integer.BYTES);
    }

    /** Reads a number in groups of seven bits, lowest first, each with its top bit set if more follow. */
    public long nextNumber() throws IOException {
        long number = 0;
        for (int shift = 0; shift < Long.SIZE; shift += 7) {
            int group = nextByte();
            number |= (group & 0x7FL) << shift;
            if (group < 0x80) {
                return number;
            }
        }
        throw new Malformed("a number has more than 64 bits");
    }

    public int nextNumber(int limit, String what) throws IOException {
        return Limits.within(nextNumber(), limit, what);
    }

    public int nextWord(int limit, String what) throws IOException {
        return Limits.within(Integer.toUnsignedLong(nextWord()), limit, what);
    }

    public byte[] nextBytes(int count) throws IOException {
        byte[] bytes = new byte[count];
        for (int done = 0, step; done < count; done += step) {
            step = take(count - done);
            System.arraycopy(buffer, at - step, bytes, done, step);
        }
        return bytes;
    }

    public void skip(int count) throws IOException {
        for (int left = count; left > 0; ) {
            left -= take(left);
        }
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    private int take(int wanted) throws IOException {
        require(1);
        int count = Math.min(wanted, end - at);
        at += count;
        return count;
    }

    private void require(int count) throws IOException {
        while (end - at < count) {
            if (!refill()) {
                throw new EOFException();
            }
        }
    }

    /** Reads the stream only once, so that the data before a fault is used before the fault is thrown. */
    private boolean refill() throws IOException {
        System.arraycopy(buffer, at, buffer, 0, end - at);
        bufferStart += at;
        end -= at;
        at = 0;
        int count = in.read(buffer, end, buffer.length - end);
        end += Math.max(0, count);
        return count >= 0;
    }
}
