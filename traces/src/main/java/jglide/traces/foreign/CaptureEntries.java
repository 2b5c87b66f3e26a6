package jglide.traces.foreign;

import java.util.HashSet;
import java.util.Set;
import jglide.traces.Call;
import jglide.traces.Invocation;
import jglide.traces.TraceBuffer;
import org.slf4j.LoggerFactory;

/** Where a capture's entries go. Each has the line that it would have in a text trace. */
public final class CaptureEntries {
    private static final int MOST_WARNINGS = 20;

    private final Set<String> warnings = new HashSet<>();
    private final String name;
    private TraceBuffer buffer = new TraceBuffer();
    private long line = 2, frames;

    public CaptureEntries(String name) {
        this.name = name;
    }

    public void directTo(TraceBuffer into) {
        buffer = into;
    }

    public TraceBuffer buffer() {
        return buffer;
    }

    public long frames() {
        return frames;
    }

    /** Appends a call, and returns its number in the buffer. */
    public int add(Call call, int... words) {
        int entry = buffer.addCall(call, line++);
        for (int index = 0; index < call.parameters().size(); index++) {
            buffer.setWord(entry, index, words[index]);
        }
        frames += call == Call.grBufferSwap ? 1 : 0;
        return entry;
    }

    /** Appends a call that the capture does not hold. */
    public void add(Invocation call) {
        call.appendTo(buffer, line++);
    }

    /** Tells, once, why frames may differ from the program's: in the log, and in a note that a copy of the trace keeps. */
    public void warn(String loss) {
        if (warnings.size() < MOST_WARNINGS && warnings.add(loss)) {
            LoggerFactory.getLogger(CaptureEntries.class).warn("{}:{}: {}", name, line, loss);
            buffer.addNote(loss, line++);
        }
    }
}
