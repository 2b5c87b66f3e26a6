package jglide.traces.expect;

import java.util.HexFormat;
import java.util.Locale;
import jglide.api.declaration.Kind;
import jglide.traces.Call;
import jglide.traces.call.CallParameter;

/** Something that can be observed of a call, as a 32-bit word. */
public enum Measure {
    /** The CRC-32 of the buffer that a swap showed. */
    COLOR,
    /** The CRC-32 of the depth or alpha buffer after a swap. */
    AUX,
    /** The CRC-32 of what the call stored, laid out as in C. */
    OUTPUT,
    /** The return value. */
    RESULT;

    /** Returns whether a call has this to observe. */
    public boolean appliesTo(Call call) {
        return switch (this) {
            case COLOR, AUX -> call == Call.grBufferSwap;
            case OUTPUT -> hasOutput(call);
            case RESULT -> call.result() != null;
        };
    }

    private static boolean hasOutput(Call call) {
        for (CallParameter parameter : call.parameters()) {
            if (parameter.kind().hasChecksum()) {
                return true;
            }
        }
        return false;
    }

    /** Spells a value that was observed of a call, as traces do. */
    public String format(Call call, int value) {
        Kind result = call.result();
        return this == RESULT && result != null
                ? result.format(value)
                : HexFormat.of().toHexDigits(value);
    }

    /** Returns the key in a text trace. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
