package jglide.tools.debugger;

import com.github.luben.zstd.Zstd;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.stream.Stream;
import jglide.traces.codec.NativeCode;

/** Compressed blobs in a temporary file, which only its owner can read and which goes when it is closed. */
final class BlobFile implements Closeable {
    /** Where a blob is, and its size unpacked. */
    record Blob(long offset, int packedBytes, int bytes) {}

    private final FileChannel file;
    private long size;

    BlobFile() throws IOException {
        NativeCode.ZSTD.load();
        try {
            file = FileChannel.open(
                    Files.createTempFile("jglide-", ".index"),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
        } catch (FileSystemException e) {
            throw cannotWrite(Objects.requireNonNullElse(e.getReason(), "it is missing or read-only"), e);
        }
    }

    synchronized long size() {
        return size;
    }

    synchronized Blob add(byte[] bytes) throws IOException {
        ByteBuffer packed = ByteBuffer.wrap(Zstd.compress(bytes, 1));
        Blob blob = new Blob(size, packed.remaining(), bytes.length);
        try {
            while (packed.hasRemaining()) {
                size += file.write(packed, size);
            }
        } catch (IOException e) {
            throw cannotWrite(String.valueOf(e.getMessage()), e);
        }
        return blob;
    }

    /** Returns some blobs, one after the other. */
    byte[] read(Blob... blobs) throws IOException {
        byte[] bytes = new byte[Stream.of(blobs).mapToInt(Blob::bytes).sum()];
        int at = 0;
        for (Blob blob : blobs) {
            ByteBuffer packed = ByteBuffer.allocate(blob.packedBytes);
            while (packed.hasRemaining()) {
                if (file.read(packed, blob.offset + packed.position()) < 0) {
                    throw new EOFException("the index is cut off");
                }
            }
            at += (int) Zstd.decompressByteArray(bytes, at, blob.bytes, packed.array(), 0, blob.packedBytes);
        }
        return bytes;
    }

    @Override
    public void close() throws IOException {
        file.close();
    }

    private static IOException cannotWrite(String reason, IOException cause) {
        return new IOException(
                "cannot write the index in " + System.getProperty("java.io.tmpdir") + ": " + reason
                        + "; JGLIDE_OPTS=-Djava.io.tmpdir=DIR chooses another folder",
                cause);
    }
}
