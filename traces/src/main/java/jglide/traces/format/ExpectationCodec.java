package jglide.traces.format;

import static jglide.traces.format.BinaryFormat.MEASURES;
import static jglide.traces.format.BinaryFormat.PROFILES;

import java.util.EnumMap;
import java.util.Map;
import jglide.api.Profile;
import jglide.api.declaration.Kind;
import jglide.traces.Call;
import jglide.traces.codec.Malformed;
import jglide.traces.expect.Expectation;
import jglide.traces.expect.Measure;
import org.jspecify.annotations.Nullable;

/** Stores an expectation in a binary trace: a number of flags, and then its values. */
final class ExpectationCodec {
    private ExpectationCodec() {}

    static void write(Expectation expectation, Bytes out) {
        Profile profile = expectation.profile();
        int flags = profile == null ? 0 : PROFILES.indexOf(profile) + 1 << MEASURES.size();
        for (Measure measure : expectation.values().keySet()) {
            flags |= 1 << MEASURES.indexOf(measure);
        }

        out.putNumber(flags);
        for (Measure measure : MEASURES) {
            Integer value = expectation.values().get(measure);
            if (value != null) {
                out.putFixed(value);
            }
        }
    }

    /** Reads an expectation about the call before it, if there is one. */
    static Expectation read(Bytes in, @Nullable Call call) throws Malformed {

        if (call == null) {
            throw new Malformed("an expectation is about the call before it, and there is none");
        }
        int flags = in.next((PROFILES.size() + 1L << MEASURES.size()) - 1, "the flags of an expectation");
        Map<Measure, Integer> values = new EnumMap<>(Measure.class);
        for (int bit = 0; bit < MEASURES.size(); bit++) {
            if ((flags >> bit & 1) != 0) {
                values.put(MEASURES.get(bit), in.nextFixed());
            }
        }
        if (call.result() == Kind.BOOL && (values.getOrDefault(Measure.RESULT, 0) & ~1) != 0) {
            throw new Malformed("the result of " + call + " is 0 or 1");
        }
        int profile = flags >> MEASURES.size();
        return Malformed.unlessRefused(
                () -> new Expectation(call, profile == 0 ? null : PROFILES.get(profile - 1), values));
    }
}
