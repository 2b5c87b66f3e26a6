package jglide.traces.expect;

import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import jglide.api.Profile;
import jglide.traces.Call;
import org.jspecify.annotations.Nullable;

/**
 * What a call should have given.
 *
 * @param call the call that it is about
 * @param profile the only profile under which it holds, or null for all
 * @param values the right value of at least one measure
 */
public record Expectation(Call call, @Nullable Profile profile, Map<Measure, Integer> values) {
    /** Refuses an expectation of nothing, or of something that the call does not give. */
    public Expectation {
        if (values.isEmpty()) {
            throw new IllegalArgumentException("an expectation needs one of color, aux, result and output");
        }
        for (Measure measure : values.keySet()) {
            if (!measure.appliesTo(call)) {
                throw new IllegalArgumentException("the call above, " + call + ", gives no " + measure + " to expect");
            }
        }
        values = Collections.unmodifiableMap(new EnumMap<>(values));
    }

    /** Returns the same values for one profile only. */
    public Expectation under(Profile only) {
        return new Expectation(call, only, values);
    }

    /** Returns whether it gives both checksums of a frame under a profile. */
    public boolean identifiesFrame(Profile other) {
        return appliesTo(other) && values.containsKey(Measure.COLOR) && values.containsKey(Measure.AUX);
    }

    /** Returns whether it should hold under a profile. */
    public boolean appliesTo(Profile other) {
        return profile == null || profile == other;
    }
}
