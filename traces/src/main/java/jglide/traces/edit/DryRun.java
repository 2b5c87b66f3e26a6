package jglide.traces.edit;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import jglide.api.constants.Buffer;
import jglide.traces.Call;
import jglide.traces.CallReader;
import jglide.traces.Invocation;
import jglide.traces.TraceBuffer;
import jglide.traces.TraceCursor;
import jglide.traces.call.CallParameter;
import jglide.traces.format.TraceSource;

/**
 * A trace's first frames without their swaps. Drawing them again gives each profile its own pixels, which stored
 * pixels cannot. Since nothing is swapped, the calls exchange the names of the front and the back buffer.
 */
record DryRun(TraceSource source, long frames) implements Opening {
    private static final int FRONT = Buffer.GR_BUFFER_FRONTBUFFER.value(), BACK = Buffer.GR_BUFFER_BACKBUFFER.value();

    @Override
    public void feed(Sink sink) throws IOException {
        try (CallReader reader = source.open()) {
            TraceCursor cursor = new TraceCursor(reader);
            TraceBuffer calls = new TraceBuffer();
            for (int drawnTo = BACK; cursor.frames() < frames && cursor.nextCall(); calls.clear()) {
                Invocation invocation = cursor.invocation();
                Call call = invocation.call();
                if (call != Call.grBufferSwap) {
                    invocation.appendTo(calls);
                }
                if (call == Call.grRenderBuffer) {
                    drawnTo = invocation.word(0);
                } else if (call == Call.grSstWinOpen || call == Call.grBufferSwap) {
                    drawnTo = call == Call.grSstWinOpen ? BACK : drawnTo;
                    Invocation.of(Call.grRenderBuffer, drawnTo).appendTo(calls);
                }
                for (int entry = 0; entry < calls.size() && (frames - cursor.frames()) % 2 == 1; entry++) {
                    exchangeBuffers(calls, entry);
                }
                sink.accept(calls);
            }
        }
    }

    private static void exchangeBuffers(TraceBuffer calls, int entry) {
        List<CallParameter> parameters =
                Objects.requireNonNull(calls.call(entry)).parameters();
        for (int index = 0; index < parameters.size(); index++) {
            int word = calls.word(entry, index);
            if (parameters.get(index).name().equals("buffer") && (word == FRONT || word == BACK)) {
                calls.setWord(entry, index, word == FRONT ? BACK : FRONT);
            }
        }
    }
}
