package jglide.traces.codec;

import java.util.HashMap;
import java.util.Map;
import jglide.traces.Call;
import org.jspecify.annotations.Nullable;

/** The calls that traces hold, by their names. */
public final class TracedCalls {
    private static final Map<String, Call> BY_NAME = byName();

    private TracedCalls() {}

    /** Returns the call of this name, or null if traces have none. */
    public static @Nullable Call named(String name) {
        return BY_NAME.get(name);
    }

    private static Map<String, Call> byName() {
        Map<String, Call> calls = new HashMap<>();
        for (Call call : Call.values()) {
            if (call.traced()) {
                calls.put(call.name(), call);
            }
        }
        return calls;
    }
}
