package jglide.traces;

import java.io.IOException;
import jglide.traces.card.CardWrites;

/** Reads a stream of writes to the card from start to end. */
public non-sealed interface RegisterReader extends TraceReader {
    /**
     * Appends the next writes to a buffer, up to the end of a frame at most. Returns false at the end of the stream.
     *
     * @throws TraceException if the stream is damaged or passes a limit
     */
    boolean read(CardWrites into) throws IOException;
}
