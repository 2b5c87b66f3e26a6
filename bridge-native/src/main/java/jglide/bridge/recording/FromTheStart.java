package jglide.bridge.recording;

import java.io.IOException;
import jglide.traces.Selection;
import org.slf4j.LoggerFactory;

/** Records from the first call: all frames, or up to the last of some that are then cut out. */
final class FromTheStart implements Captures.Policy {
    private final TraceStore store;
    private final Selection selection;
    private final boolean whole;
    private final Take take;

    FromTheStart(RecordingPlan plan, TraceStore store) throws IOException {
        this.store = store;
        selection = Selection.parse(plan.frames());
        whole = selection.first() == 0 && selection.runs().getFirst().last() == Long.MAX_VALUE;
        take = whole ? store.startWhole() : store.startTemporary(0);
    }

    @Override
    public void endFrame(long frames, boolean requested) throws IOException {
        if (whole && frames == 1) {
            store.name(take);
        } else if (frames > selection.last()) {
            take.stop();
        }
    }

    @Override
    public void endProgram(long frames, boolean drawn) throws IOException {
        take.stop();
        if (whole && (frames > 0 || drawn)) {
            store.keep(take, frames);
            return;
        }
        if (frames > 0) {
            // If the frames were never reached, this throws and the calls stay in their file.
            store.cut(take, selection).forEach(LoggerFactory.getLogger(FromTheStart.class)::warn);
        }
        store.discard(take);
    }
}
