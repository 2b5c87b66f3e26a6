package jglide.voodoo.inspect;

import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * A value of the pipeline for one pixel.
 *
 * @param unit the part of the pipeline
 * @param name what the value is
 * @param values its raw bits; a colour has red, green, blue and alpha, with -1 for a channel that was not computed
 * @param text the value for people to read
 * @param rgb {@code 0xRRGGBB} if it is a colour
 */
public record Reading(
        Unit unit,
        String name,
        List<Long> values,
        String text,
        @Nullable Integer rgb) {
    /** The parts of the pipeline, in the order in which they are listed. */
    public enum Unit {
        SOURCE("Source"),
        ITERATORS("Iterators"),
        DEPTH("Depth"),
        TMU1("TMU 1"),
        TMU0("TMU 0"),
        COMBINE("Combine"),
        TESTS("Tests"),
        FOG("Fog"),
        BLEND("Blend"),
        DITHER("Dither"),
        STORED("Stored");

        private final String label;

        Unit(String label) {
            this.label = label;
        }

        @Override
        public String toString() {
            return label;
        }
    }

    static Reading of(Unit unit, String name, String text, long... values) {
        return new Reading(unit, name, LongStream.of(values).boxed().toList(), text, null);
    }

    /** Takes a sum as {@link Sums} writes them, and what the chip made of it. */
    static Reading sum(Unit unit, String name, String sum, long result) {
        return of(unit, name, sum + " = " + result, result);
    }

    static String letter(int channel) {
        return "RGBA".substring(channel, channel + 1);
    }

    static Reading fixed(Unit unit, String name, long value, int integerBits, int fractionBits) {
        return of(unit, name, Numbers.fixed(value, integerBits, fractionBits), value);
    }

    static Reading word(Unit unit, String name, int value) {
        return of(unit, name, value + "  " + Numbers.hex(value, 16), value);
    }

    static Reading color(Unit unit, String name, int... channels) {
        StringJoiner text = new StringJoiner("  ");
        for (int channel = 0; channel < channels.length; channel++) {
            if (channels[channel] >= 0) {
                text.add(letter(channel) + " " + channels[channel]);
            }
        }
        Integer rgb = (channels[0] | channels[1] | channels[2]) < 0
                ? null
                : channels[0] << 16 | channels[1] << 8 | channels[2];
        return new Reading(
                unit, name, IntStream.of(channels).asLongStream().boxed().toList(), text.toString(), rgb);
    }

    static Reading argb(Unit unit, String name, int argb) {
        return color(unit, name, argb >> 16 & 255, argb >> 8 & 255, argb & 255, argb >>> 24);
    }

    static Reading rgb565(Unit unit, String name, int pixel) {
        PixelValue value = new PixelValue(pixel, 0);
        return new Reading(unit, name, List.of((long) pixel), value.colorText(), value.rgb());
    }
}
