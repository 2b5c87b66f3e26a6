package jglide.traces.format;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import jglide.api.Board;
import jglide.traces.TraceException;
import jglide.traces.codec.Malformed;

/**
 * The signature and first chunk of a binary trace.
 *
 * @param extras the writer's own keys as a JSON object, or an empty string
 * @param end the offset of the next chunk
 */
record BinaryHead(int version, Board board, String extras, long end) {
    static BinaryHead read(InputStream in, String name) throws TraceException {
        try {
            byte[] magic = in.readNBytes(BinaryFormat.MAGIC.length);
            if (!Arrays.equals(magic, Arrays.copyOf(BinaryFormat.MAGIC, magic.length))) {
                throw new Malformed("it is damaged, as by a copy in text mode");
            }
            Bytes body = new Bytes();
            if (new Chunk().read(in, magic.length, body) != BinaryFormat.HEAD) {
                throw new Malformed("it is missing");
            }
            long version = body.nextNumber();
            if (version != BinaryFormat.CALLS_VERSION && version != BinaryFormat.REGISTERS_VERSION) {
                throw Malformed.version(version, BinaryFormat.REGISTERS_VERSION);
            }
            Board board = new Board(body.nextWord(), body.nextWord(), body.nextWord());
            String extras = body.nextText();
            long end = (long) magic.length + Chunk.HEADER_BYTES + body.size();
            return new BinaryHead(
                    (int) version, board, extras.isEmpty() ? extras : TextHeader.requireExtras(extras), end);
        } catch (IOException e) {
            throw new TraceException(name, "header: " + Malformed.describe(e));
        } catch (IllegalArgumentException e) {
            throw new TraceException(name, "header: " + e.getMessage());
        }
    }
}
