package jglide.traces.foreign.apitrace;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import jglide.traces.codec.Limits;
import jglide.traces.codec.Malformed;
import jglide.traces.foreign.CaptureInput;
import org.xerial.snappy.Snappy;

/** apitrace's own framing of Snappy: each block follows its length in 32 bits. */
final class SnappyChunks extends BlockStream {
    private static final int LITERAL = 0, NEAR_COPY = 1, FAR_COPY = 3, LONGEST_SHORT_LITERAL = 60;

    private final InputStream in;
    private byte[] content = {};
    private int at, end;
    private boolean cut;

    SnappyChunks(InputStream in) {
        this.in = in;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        while (at == end) {
            if (!nextChunk()) {
                return -1;
            }
        }
        int count = Math.min(length, end - at);
        System.arraycopy(content, at, bytes, offset, count);
        at += count;
        return count;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    private boolean nextChunk() throws IOException {
        byte[] length = in.readNBytes(Integer.BYTES);
        if (length.length == 0 && !cut) {
            return false;
        }
        // After a power cut, a file may end in zeros.
        if (length.length < Integer.BYTES || CaptureInput.word(length, 0) == 0) {
            throw new EOFException();
        }
        int size = Limits.within(
                Integer.toUnsignedLong(CaptureInput.word(length, 0)), Limits.BLOB_BYTES, "a chunk's size");
        byte[] block = in.readNBytes(size);
        if (block.length < size) {
            cut = true;
            block = salvage(block);
        }
        try {
            int unpacked = Snappy.uncompressedLength(block);
            if (Limits.within(Integer.toUnsignedLong(unpacked), Limits.BLOB_BYTES, "its content") > content.length) {
                content = new byte[unpacked];
            }
            end = Snappy.uncompress(block, 0, block.length, content, 0);
            at = 0;
            return true;
        } catch (IOException e) {
            throw new Malformed("the Snappy data is damaged");
        }
    }

    /**
     * Makes a whole block of the start of one, which may hold many frames. The library takes only whole blocks, so this
     * measures the elements that are complete, and puts their length where the block's was.
     */
    private static byte[] salvage(byte[] start) throws EOFException {
        int first = 0;
        do {
            if (first == start.length) {
                throw new EOFException();
            }
        } while (start[first++] < 0);
        int whole = first;
        long unpacked = 0;
        while (whole < start.length) {
            int type = start[whole] & 3, count = (start[whole] & 0xFF) >> 2;
            long length = type == NEAR_COPY ? (count & 7) + 4 : count + 1;
            int operand =
                    type == LITERAL ? Math.max(0, count + 1 - LONGEST_SHORT_LITERAL) : type == FAR_COPY ? 4 : type;
            if (type == LITERAL && operand > 0) {
                byte[] digits = Arrays.copyOf(Arrays.copyOfRange(start, whole + 1, whole + 1 + operand), Integer.BYTES);
                length = Integer.toUnsignedLong(CaptureInput.word(digits, 0)) + 1;
            }
            long next = whole + 1L + operand + (type == LITERAL ? length : 0);
            if (next > start.length) {
                break;
            }
            whole = (int) next;
            unpacked += length;
        }
        for (int i = 0; i < first; i++, unpacked >>= 7) {
            start[i] = (byte) (unpacked & 0x7F | (i + 1 < first ? 0x80 : 0));
        }
        return Arrays.copyOf(start, whole);
    }
}
