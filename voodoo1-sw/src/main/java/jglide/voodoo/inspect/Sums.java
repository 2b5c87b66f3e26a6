package jglide.voodoo.inspect;

import jglide.voodoo.inspect.Probe.Sample;
import org.jspecify.annotations.Nullable;

/** Writes out the sum that a stage did, with its real operands. {@code ⌊ ⌋} rounds down, and clamping is to a byte. */
final class Sums {
    private Sums() {}

    /** Returns null for a stage that does no sum. */
    static @Nullable String of(Sample s) {
        int first = s.channel(0), second = s.channel(1);
        return switch (s.operation()) {
            case ADD -> "clamp(" + first + " + " + second + ")";
            case SCALE -> product(Integer.toString(first), second, s.setting(0));
            case INTERPOLATE -> product(difference(s), s.channel(2), s.setting(0)) + " + " + second;
            case COMBINE ->
                (s.setting(1) == 0 ? "" : "255 − ") + "clamp("
                        + product(difference(s), s.in()[2] >> s.setting(2), s.setting(0)) + " + " + s.channel(3) + ")";
            case WIDE_BLEND ->
                "clamp(" + product(Integer.toString(first), s.in()[2] >> s.setting(0), s.setting(1)) + " + "
                        + product(Integer.toString(second), s.in()[3] >> s.setting(2), s.setting(3)) + ")";
            default -> null;
        };
    }

    private static String difference(Sample s) {
        return "(" + s.channel(0) + " − " + s.channel(1) + ")";
    }

    private static String product(String value, int factor, int flip) {
        return "⌊" + value + " × (" + (flip == 0 ? factor + " + 1" : "256 − " + factor) + ") / 256⌋";
    }
}
