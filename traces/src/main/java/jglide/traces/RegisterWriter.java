package jglide.traces;

import java.io.IOException;
import jglide.traces.card.CardWrites;

/** Writes a trace of accesses to the card. */
public interface RegisterWriter extends TraceWriter {
    /** Appends the accesses from one number up to another, without their remarks. */
    void write(CardWrites writes, int from, int to) throws IOException;
}
