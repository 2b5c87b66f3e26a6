package jglide.traces.format;

import java.io.EOFException;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.function.Predicate;
import jglide.traces.TracePosition;
import jglide.traces.codec.Malformed;

/** Finds a segment through the index at the end of a binary trace. */
final class BinaryIndex {
    private static final int END_BYTES = Chunk.HEADER_BYTES + Long.BYTES;

    private BinaryIndex() {}

    /** Moves a reader that has read only its header. A file that does not end as it should has no index. */
    static void seek(Path file, BinaryReader reader, Predicate<TracePosition> earlyEnough) throws IOException {
        try (FileChannel channel = FileChannel.open(file)) {
            Bytes content = new Bytes();
            if (!readChunk(channel, channel.size() - END_BYTES, BinaryFormat.END, content)) {
                return;
            }
            long indexOffset = Integer.toUnsignedLong(content.nextFixed()) | (long) content.nextFixed() << Integer.SIZE;
            if (!readChunk(channel, indexOffset, BinaryFormat.INDEX, content)) {
                return;
            }
            while (content.hasMore()) {
                long segment = content.nextNumber();
                TracePosition position =
                        new TracePosition(content.nextNumber(), content.nextNumber(), content.nextNumber());
                if (!earlyEnough.test(position)) {
                    return;
                }
                reader.skipTo(segment, position);
            }
        }
    }

    private static boolean readChunk(FileChannel channel, long offset, byte kind, Bytes content) throws IOException {
        try {
            return offset > 0
                    && offset < channel.size()
                    && new Chunk().read(Channels.newInputStream(channel.position(offset)), offset, content) == kind;
        } catch (Malformed | EOFException e) {
            // Reading then starts from the beginning, and reports the damage when it gets there.
            return false;
        }
    }
}
