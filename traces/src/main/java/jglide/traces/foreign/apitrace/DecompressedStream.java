package jglide.traces.foreign.apitrace;

import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import jglide.traces.codec.Malformed;

/** A library's decompressor, whose failures are told apart: the data stops early, or it is damaged. */
final class DecompressedStream extends BlockStream {
    interface Decompressor {
        InputStream open(InputStream packed) throws IOException;
    }

    private final InputStream unpacked;
    private final String compression;
    private long packedBytes;
    private boolean exhausted;

    DecompressedStream(InputStream packed, String compression, Decompressor decompressor) throws IOException {
        this.compression = compression;
        unpacked = decompressor.open(new FilterInputStream(packed) {
            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                int count = super.read(bytes, offset, length);
                packedBytes += Math.max(0, count);
                exhausted |= count < 0;
                return count;
            }
        });
    }

    /** Returns how much the decompressor has taken in. */
    long packedBytes() {
        return packedBytes;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        try {
            return unpacked.read(bytes, offset, length);
        } catch (IOException e) {
            throw exhausted ? new EOFException() : new Malformed("the " + compression + " data is damaged");
        }
    }

    @Override
    public void close() throws IOException {
        unpacked.close();
    }
}
