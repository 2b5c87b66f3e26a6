package jglide.traces.format;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.CRC32;
import jglide.traces.codec.Malformed;

/** The frame around each piece of a binary trace: kind, length, and a checksum for each of header and content. */
final class Chunk {
    static final int HEADER_BYTES = 13;

    private static final int LENGTH_AT = 1, CONTENT_CRC_AT = 5, HEADER_CRC_AT = 9;

    private final ByteBuffer header = ByteBuffer.allocate(HEADER_BYTES).order(ByteOrder.LITTLE_ENDIAN);
    private final CRC32 crc = new CRC32();

    /** Writes a chunk that starts at an offset of its file, and returns the offset of the next. */
    long write(OutputStream out, long offset, byte kind, Bytes content) throws IOException {
        header.put(0, kind).putInt(LENGTH_AT, content.size()).putInt(CONTENT_CRC_AT, checksum(content));
        out.write(header.putInt(HEADER_CRC_AT, headerChecksum(offset)).array());
        out.write(content.array(), 0, content.size());
        return offset + HEADER_BYTES + content.size();
    }

    /**
     * Reads the chunk at an offset, and returns its kind.
     *
     * @throws EOFException if the file ends first
     */
    byte read(InputStream in, long offset, Bytes content) throws IOException {
        readFully(in, header.array(), HEADER_BYTES);
        if (header.getInt(HEADER_CRC_AT) != headerChecksum(offset)) {
            throw new Malformed("its header is damaged");
        }
        int length = header.getInt(LENGTH_AT);
        if (Integer.compareUnsigned(length, BinaryFormat.CHUNK_BYTES) > 0) {
            throw new Malformed("over a limit: a chunk may have " + BinaryFormat.CHUNK_BYTES + " bytes");
        }
        content.resize(length);
        readFully(in, content.array(), length);
        if (header.getInt(CONTENT_CRC_AT) != checksum(content)) {
            throw new Malformed("it is damaged: its checksum is wrong");
        }
        return header.get(0);
    }

    private static void readFully(InputStream in, byte[] into, int length) throws IOException {
        if (in.readNBytes(into, 0, length) < length) {
            throw new EOFException();
        }
    }

    private int checksum(Bytes content) {
        crc.reset();
        crc.update(content.array(), 0, content.size());
        return (int) crc.getValue();
    }

    /** Includes the offset, to detect a chunk that has been moved. */
    private int headerChecksum(long offset) {
        crc.reset();
        crc.update(header.array(), 0, HEADER_CRC_AT);
        return (int) (crc.getValue() ^ offset);
    }
}
