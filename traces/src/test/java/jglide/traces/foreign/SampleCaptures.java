package jglide.traces.foreign;

import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import jglide.traces.Call;
import jglide.traces.Invocation;
import jglide.traces.TraceBuffer;
import jglide.traces.foreign.CaptureChecks.Read;

/** Small captures with many kinds of call, from which fuzzing starts. */
public final class SampleCaptures {
    private SampleCaptures() {}

    /** Returns one of apitrace, without compression, and one of VCThunder. */
    public static List<byte[]> files() throws IOException {
        Read sample = oneOfEachCall();
        return List.of(
                ApitraceWriter.of(sample).plain(), VglcWriter.of(sample.calls()).finish());
    }

    static Read oneOfEachCall() throws IOException {
        TraceBuffer entries = new TraceBuffer();
        Set<Call> seen = EnumSet.noneOf(Call.class);
        Read feature = null;
        for (String name : List.of("12-primitives", "15-texture-memory", "16-utilities")) {
            feature = CaptureChecks.feature(name);
            for (Invocation call : feature.calls()) {
                if (!seen.contains(call.call()) && VglcWriter.of(List.of(call)).finish().length < 1500) {
                    seen.add(call.call());
                    call.appendTo(entries);
                }
            }
        }
        return new Read(feature.board(), entries, null);
    }
}
