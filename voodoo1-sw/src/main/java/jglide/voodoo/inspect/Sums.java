package jglide.voodoo.inspect;

import jglide.voodoo.raster.batch.Signal;
import jglide.voodoo.raster.batch.Stage;
import jglide.voodoo.raster.combine.AlphaBlend;
import jglide.voodoo.raster.combine.Combine;
import jglide.voodoo.raster.combine.Factor;
import jglide.voodoo.raster.combine.Interpolate;
import jglide.voodoo.raster.combine.Scale;
import org.jspecify.annotations.Nullable;

/** Writes out the sum that a stage did, with its real operands. {@code ⌊ ⌋} rounds down, and clamping is to a byte. */
final class Sums {
    private final SignalValues values;

    Sums(SignalValues values) {
        this.values = values;
    }

    /** Returns null for a stage that does no such sum. */
    @Nullable
    String of(Stage stage) {
        return switch (stage) {
            case Scale s -> product(number(s.value), s.factor);
            case Interpolate s -> product(difference(s.to, s.from), s.factor) + " + " + number(s.from);
            case Combine s ->
                (s.inverts ? "255 − " : "") + "clamp(" + product(difference(s.other, s.local), s.factor) + " + "
                        + number(s.addend) + ")";
            case AlphaBlend s ->
                "clamp(" + product(number(s.source), s.sourceFactor) + " + "
                        + product(number(s.destination), s.destinationFactor) + ")";
            default -> null;
        };
    }

    static String quotient(Object dividend, long divisor) {
        return "⌊" + dividend + " / " + divisor + "⌋";
    }

    /** Returns a step of the bilinear filter, whose weight is the second value's share in sixteenths. */
    static String mix(int first, int second, int weight) {
        return quotient("(" + first + " × " + (16 - weight) + " + " + second + " × " + weight + ")", 16);
    }

    private String number(Signal channel) {
        return Integer.toString(values.channel(channel));
    }

    private String difference(Signal first, Signal second) {
        return "(" + number(first) + " − " + number(second) + ")";
    }

    private String product(String value, Factor factor) {
        int number = values.of(factor.signal()) >> factor.shift();
        return quotient(value + " × (" + (factor.inverted() ? "256 − " + number : number + " + 1") + ")", 256);
    }
}
