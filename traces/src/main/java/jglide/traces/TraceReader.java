package jglide.traces;

import java.io.Closeable;
import java.io.IOException;
import jglide.api.Board;
import org.jspecify.annotations.Nullable;

/** An open trace in any format: of Glide calls, or of the writes that reach the card. */
public sealed interface TraceReader extends Closeable permits CallReader, RegisterReader {
    /** Returns the board that the trace was made on. */
    Board board();

    /** Returns where in the trace the first entry that it reads lies. */
    default TracePosition start() {
        return TracePosition.START;
    }

    /** Returns the keys of its own that the trace's writer put in the header, as a JSON object, or an empty string. */
    default String headerExtras() {
        return "";
    }

    /**
     * Returns this reader as one of Glide calls, or closes it and throws.
     *
     * @param name what messages call the trace
     */
    default CallReader calls(String name) throws IOException {
        if (this instanceof CallReader calls) {
            return calls;
        }
        close();
        throw new TraceException(name, "this needs Glide calls, and a register trace has none");
    }

    /**
     * Once the end has been read, says where and why the trace stops if its writer never finished it. All that was
     * read is sound. Returns null for a whole trace.
     */
    default @Nullable String cutOff() {
        return null;
    }
}
