package jglide.traces.format;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import jglide.api.Profile;
import jglide.traces.TraceReader;
import jglide.traces.codec.Limits;
import jglide.traces.codec.NativeCode;
import jglide.traces.codec.TraceFormat;
import jglide.traces.expect.Measure;

/** The binary format, {@code .gtrace}. docs/internals/binary-format.md specifies it. */
final class BinaryFormat implements TraceFormat {
    /** As in PNG, a transfer that changes line ends or drops the eighth bit spoils it. */
    static final byte[] MAGIC = {(byte) 0x89, 'G', 'T', 'R', '\r', '\n', 0x1A, '\n'};

    /** The versions. The second differs only in what its chunks hold: accesses to the card in place of calls. */
    static final int CALLS_VERSION = 1, REGISTERS_VERSION = 2;

    // The kinds of chunk.
    static final byte HEAD = 'H', SEGMENT = 'S', MORE = 'M', INDEX = 'I', END = 'E';

    // The codes of entries. Those from FIRST_CALL up stand for the calls that the segment has named.
    static final int NOTE = 0, EXPECTATION = 1, NEW_CALL = 2, FIRST_CALL = 3;

    // The codes of blobs. Those from FIRST_BLOB up stand for the blobs that the segment has stored.
    static final int NULL_BLOB = 0, NEW_BLOB = 1, FIRST_BLOB = 2;

    /** The most that a chunk holds, packed or not: the longest note, at three bytes to a character, and room to spare. */
    static final int CHUNK_BYTES = 20 << 20;

    /** The most new vertices in a chunk. */
    static final int CHUNK_VERTICES = 2 * Limits.ARRAY_LENGTH;

    /** The most blobs that a segment stores, and their most bytes. A reader keeps them all. */
    static final int SEGMENT_BLOBS = 1 << 17, SEGMENT_BLOB_BYTES = 32 << 20;

    /** The profiles by their numbers, from 1. */
    static final List<Profile> PROFILES = List.of(Profile.VOODOO1, Profile.DOSBOX_X);

    /** The measures by their bits. */
    static final List<Measure> MEASURES = List.of(Measure.COLOR, Measure.AUX, Measure.OUTPUT, Measure.RESULT);

    @Override
    public boolean recognises(byte[] head) {
        return head.length >= 4 && Arrays.equals(head, 1, 4, MAGIC, 1, 4);
    }

    @Override
    public TraceReader open(InputStream in, String name) throws IOException {
        NativeCode.ZSTD.load();
        BinaryHead head = BinaryHead.read(in, name);
        return head.version() == CALLS_VERSION
                ? new BinaryCallReader(in, name, head)
                : new BinaryRegisterReader(in, name, head);
    }
}
