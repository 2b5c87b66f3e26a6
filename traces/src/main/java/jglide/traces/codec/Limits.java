package jglide.traces.codec;

import java.util.function.IntUnaryOperator;
import jglide.traces.Call;
import jglide.traces.TraceBuffer;
import org.jspecify.annotations.Nullable;

/** The sizes past which readers refuse a trace. Each is well above what a program for a Voodoo 1 needs. */
public final class Limits {
    /** Bytes that one call reads or fills: the largest frame buffer. */
    public static final int BLOB_BYTES = 4 << 20;

    /** Vertices or indices of one polygon call. */
    public static final int ARRAY_LENGTH = 1 << 16;

    /** Slots of saved state. */
    public static final int SLOTS = 1 << 16;

    /** Times that one entry of a register stream repeats: every word of the largest frame buffer. */
    public static final int REPEATS = 1 << 20;

    /** Bytes of a saved state in a register trace: more than all the memory of the largest board. */
    public static final int STATE_BYTES = 16 << 20;

    /** Characters of a note, or of any string in a text trace: a blob in base64. */
    public static final int CHARACTERS = Math.ceilDiv(BLOB_BYTES, 3) * 4;

    /** Characters of the keys of its own that a writer puts in a header. */
    public static final int HEADER_CHARACTERS = 1 << 20;

    /** Depth of JSON objects and arrays. */
    public static final int NESTING = 16;

    private Limits() {}

    /** Returns an unsigned number, or refuses one over a limit of at most 32 bits. */
    public static int within(long number, long limit, String what) throws Malformed {
        if (Long.compareUnsigned(number, limit) > 0) {
            throw new Malformed(
                    "over a limit: " + what + " may be " + limit + ", not " + Long.toUnsignedString(number));
        }
        return (int) number;
    }

    /** Returns the text of a note, or refuses one that is too long. */
    public static String note(String text) throws Malformed {
        within(text.length(), CHARACTERS, "the length of a note");
        return text;
    }

    /** Returns the size of the buffer that a call fills, which a trace implies. */
    public static int outputBytes(Call call, int output, TraceBuffer calls, int entry) throws Malformed {
        return outputBytes(call, output, index -> calls.word(entry, index));
    }

    /** Does the same for a call of which a function gives the words. */
    public static int outputBytes(Call call, int output, IntUnaryOperator words) throws Malformed {
        long bytes = DataSize.of(call, call.parameters().get(output), words);
        if (Long.compareUnsigned(bytes, BLOB_BYTES) > 0) {
            throw new Malformed("over a limit: stride times height may be " + BLOB_BYTES + " bytes");
        }
        return (int) bytes;
    }

    /** Refuses to write a call that no reader would take. */
    public static void check(Call call, TraceBuffer calls, int entry) throws Malformed {
        if (call == Call.grDrawTriangle) {
            return;
        }
        for (int index = 0; index < call.parameters().size(); index++) {
            int word = calls.word(entry, index);
            switch (call.parameters().get(index).kind()) {
                case VERTICES -> check(call, calls.vertices(word).length, ARRAY_LENGTH, "vertices");
                case INDICES -> check(call, calls.indices(word).length, ARRAY_LENGTH, "indices");
                case TEX_INFO -> check(call, calls.texInfo(word).data());
                case BYTES, BYTES_POINTER -> check(call, calls.bytes(word));
                case STATE, STATE_OUT -> check(call, word + 1, SLOTS, "slots of saved state");
                case BYTES_OUT -> outputBytes(call, index, calls, entry);
                default -> {}
            }
        }
    }

    private static void check(Call call, byte @Nullable [] data) throws Malformed {
        check(call, data == null ? 0 : data.length, BLOB_BYTES, "bytes");
    }

    private static void check(Call call, int size, int limit, String unit) throws Malformed {
        if (size > limit) {
            throw new Malformed("over a limit: " + call + " may have " + limit + " " + unit + ", not " + size);
        }
    }
}
