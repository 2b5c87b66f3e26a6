package jglide.traces;

import java.io.IOException;
import jglide.traces.card.CardWrites;

/** Reads a register trace, which holds accesses to the card, from start to end. */
public non-sealed interface RegisterReader extends TraceReader {
    /**
     * Appends the next accesses to a buffer, up to the end of a frame at most. The frame's expectations may come with
     * the next read. Returns false at the end of the trace.
     *
     * @throws TraceException if the stream is damaged or passes a limit
     */
    boolean read(CardWrites into) throws IOException;
}
