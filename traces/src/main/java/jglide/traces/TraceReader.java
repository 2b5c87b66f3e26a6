package jglide.traces;

import java.io.Closeable;
import jglide.api.Board;
import org.jspecify.annotations.Nullable;

/** An open trace in any format: of Glide calls, or of the writes that reach the card. */
public sealed interface TraceReader extends Closeable permits CallReader, RegisterReader {
    /** Returns the board that the trace was made on. */
    Board board();

    /**
     * Once the end has been read, says where and why the trace stops if its writer never finished it. All that was
     * read is sound. Returns null for a whole trace.
     */
    default @Nullable String cutOff() {
        return null;
    }
}
