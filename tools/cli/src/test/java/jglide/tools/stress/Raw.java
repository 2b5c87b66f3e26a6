package jglide.tools.stress;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.zip.CRC32;

/** The parts of a binary file, written with no regard for limits. */
final class Raw extends ByteArrayOutputStream {
    Raw bytes(byte[] bytes) {
        writeBytes(bytes);
        return this;
    }

    /** In LEB128, as both jglide and apitrace have them. */
    Raw numbers(int... numbers) {
        for (int number : numbers) {
            for (; number > 0x7F; number >>= 7) {
                write(number | 0x80);
            }
            write(number);
        }
        return this;
    }

    Raw word(int word) {
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            write(word >> shift);
        }
        return this;
    }

    Raw text(String ascii) {
        return numbers(ascii.length()).bytes(ascii.getBytes(UTF_8));
    }

    Raw chunk(char kind, Raw body) {
        return chunkHeader(kind, body.size(), body.checksumFrom(0)).bytes(body.toByteArray());
    }

    Raw chunkHeader(char kind, int length, int checksum) {
        int offset = size();
        write(kind);
        return word(length).word(checksum).word(checksumFrom(offset) ^ offset);
    }

    private int checksumFrom(int start) {
        CRC32 crc = new CRC32();
        crc.update(buf, start, count - start);
        return (int) crc.getValue();
    }
}
