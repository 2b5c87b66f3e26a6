package jglide.traces;

import java.io.Closeable;
import jglide.api.Board;

/** An open trace in any format: of Glide calls, or of the writes that reach the card. */
public sealed interface TraceReader extends Closeable permits CallReader, RegisterReader {
    /** Returns the board that the trace was made on. */
    Board board();
}
