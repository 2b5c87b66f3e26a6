package jglide.traces.edit;

import java.io.IOException;
import jglide.traces.TraceBuffer;

/** The calls that go before an excerpt. They end no frame. */
interface Opening {
    /** Takes calls, which are valid until it returns. */
    interface Sink {
        void accept(TraceBuffer calls) throws IOException;
    }

    /** Gives all the calls, in one or more parts. */
    void feed(Sink sink) throws IOException;
}
