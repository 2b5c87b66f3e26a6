package jglide.voodoo.inspect;

import static jglide.voodoo.inspect.Reading.Unit.BLEND;
import static jglide.voodoo.inspect.Reading.Unit.DEPTH;
import static jglide.voodoo.inspect.Reading.Unit.FOG;
import static jglide.voodoo.inspect.Reading.Unit.ITERATORS;
import static jglide.voodoo.inspect.Reading.Unit.SOURCE;
import static jglide.voodoo.inspect.Reading.Unit.STORED;
import static jglide.voodoo.inspect.Reading.Unit.TESTS;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import jglide.api.register.FbzMode;
import jglide.api.register.Parameter;
import jglide.api.register.ZaColor;
import jglide.voodoo.inspect.PixelEvent.Outcome;
import jglide.voodoo.raster.batch.Batch;
import jglide.voodoo.raster.batch.Channel;
import jglide.voodoo.raster.batch.Rgba;
import jglide.voodoo.raster.batch.Signal;
import jglide.voodoo.raster.batch.Stage;
import jglide.voodoo.raster.depth.AlphaTest;
import jglide.voodoo.raster.depth.ChromaKey;
import jglide.voodoo.raster.depth.DepthBias;
import jglide.voodoo.raster.depth.DepthTest;
import jglide.voodoo.raster.depth.Discard;
import jglide.voodoo.raster.depth.TestFunction;
import jglide.voodoo.raster.fog.FogDensity;
import jglide.voodoo.raster.iterate.FloatW;
import jglide.voodoo.raster.iterate.Iterate;
import jglide.voodoo.raster.iterate.IterateColor;
import jglide.voodoo.raster.iterate.LfbColor;
import jglide.voodoo.raster.output.Dither;
import jglide.voodoo.raster.output.Dithering;
import jglide.voodoo.raster.output.DrawBuffer;
import jglide.voodoo.raster.output.ReadBuffer;
import jglide.voodoo.raster.output.Truncate;
import jglide.voodoo.raster.output.Widen;
import jglide.voodoo.raster.output.WriteBuffer;
import jglide.voodoo.raster.plan.Pipeline;
import jglide.voodoo.raster.primitive.DrawState;
import jglide.voodoo.raster.primitive.Position;
import jglide.voodoo.raster.primitive.Primitive;
import jglide.voodoo.raster.scan.Stipple;

/** Names what a {@link Probe} sees of one pixel of one primitive, and writes out the sums that lead to each value. */
final class Explanation {
    final Primitive primitive;
    final int position;

    private final DrawState state;
    private final Pipeline pipeline;
    private final List<Reading> readings = new ArrayList<>();
    private final SignalValues values = new SignalValues();
    private final TextureReadings textures;
    private Outcome outcome = Outcome.PASSED, lastTest = Outcome.PASSED;

    Explanation(Primitive primitive, DrawState state, Pipeline pipeline, int position) {
        this.primitive = primitive;
        this.state = state;
        this.pipeline = pipeline;
        this.position = position;
        textures = new TextureReadings(primitive, position, values, readings);
    }

    /** Takes each stage that the pixel reaches, after it has run. */
    void add(Stage stage, Batch batch, int lane, int oldDepth, boolean survived) {
        values.note(stage, batch, lane);
        switch (stage) {
            case Stipple _ -> outcome = survived ? outcome : Outcome.STIPPLED;
            case IterateColor s -> {
                iterator("red", Parameter.RED);
                iterator("green", Parameter.GREEN);
                iterator("blue", Parameter.BLUE);
                readings.add(color(ITERATORS, "colour", s.red, s.green, s.blue));
            }
            case Iterate s
            when s.parameter == Parameter.ALPHA -> {
                iterator("alpha", Parameter.ALPHA);
                readings.add(Reading.color(ITERATORS, "alpha, narrowed", -1, -1, -1, values.channel(s.value)));
            }
            case Iterate s -> {
                iterator("Z", Parameter.Z);
                readings.add(Reading.word(DEPTH, "Z", values.of(s.value)));
            }
            case LfbColor _ ->
                readings.add(
                        Reading.argb(SOURCE, "colour", batch.lfbColors[primitive.lfbIndex + Position.x(position)]));
            case FloatW s -> floatW(primitive.w.at(position), values.of(s.value));
            case DepthBias s ->
                readings.add(Reading.word(
                        DEPTH, "with bias " + ZaColor.DEPTH.getSigned(state.zaColor), values.of(s.biased)));
            case DepthTest s -> depthTest(s, oldDepth, survived);
            case ChromaKey s -> {
                lastTest = Outcome.FAILED_CHROMA_KEY;
                readings.add(color(TESTS, "keyed colour", s.color.red(), s.color.green(), s.color.blue()));
                readings.add(Reading.argb(TESTS, "chroma key", state.chromaKey));
            }
            case AlphaTest s -> alphaTest(s);
            case Discard _ -> outcome = survived ? outcome : lastTest;
            case FogDensity s -> fog(values.of(s.w), values.of(s.entry), values.of(s.density) >> s.shift);
            case ReadBuffer s ->
                readings.add(
                        s.buffer == DrawBuffer.COLOR
                                ? Reading.rgb565(BLEND, "destination", values.of(s.stored))
                                : Reading.word(BLEND, "destination alpha", values.of(s.stored)));
            case Widen s -> {
                int[] widened = {values.channel(s.red), values.channel(s.green), values.channel(s.blue)};
                readings.addAll(Rgb565Sums.widen(values.of(s.pixel), s.lowBits, matrixEntry(s.dither), widened));
                readings.add(Reading.color(BLEND, "widened", widened));
            }
            case Dither s ->
                readings.addAll(Rgb565Sums.dither(values.channels(s.color), matrixEntry(s.entry), values.of(s.pixel)));
            case Truncate s -> readings.addAll(Rgb565Sums.truncate(values.channels(s.color), values.of(s.pixel)));
            case WriteBuffer s ->
                readings.add(
                        s.buffer == DrawBuffer.COLOR
                                ? Reading.rgb565(STORED, "colour", values.of(s.value))
                                : Reading.word(STORED, "aux", values.of(s.value)));
            default -> textures.add(stage, batch, lane);
        }
    }

    Outcome outcome() {
        return outcome;
    }

    List<Reading> readings() {
        List<Reading> all = new ArrayList<>(readings);
        Set<Signal> explained = new HashSet<>();
        pipeline.results.forEach(
                (unit, result) -> addResult(Reading.Unit.valueOf(unit.name()), result, explained, all));
        // A stage may run before and again after hidden chunks are dropped.
        return all.stream()
                .distinct()
                .sorted(Comparator.comparing(Reading::unit))
                .toList();
    }

    /** A unit may pass on the result of one before it, whose sum is then already explained. */
    private void addResult(Reading.Unit unit, Rgba result, Set<Signal> explained, List<Reading> all) {
        boolean isReached = outcome == Outcome.PASSED && unit != Reading.Unit.TMU0 && unit != Reading.Unit.TMU1;
        for (Channel channel : Channel.values()) {
            Signal signal = result.get(channel);
            Stage source = signal.source();
            int value = values.channel(signal);
            if (source != null && value >= 0) {
                isReached = true;
                String sum = new Sums(values).of(source);
                if (sum != null && explained.add(signal)) {
                    all.add(Reading.sum(unit, Reading.letter(channel.ordinal()), sum, value));
                }
            }
        }
        int[] channels = values.channels(result);
        // Fog leaves alpha alone, and blending's is of use only to an alpha buffer.
        boolean storesAlpha =
                FbzMode.ALPHA_PLANES.isSet(state.mode.fbzMode) && FbzMode.AUX_WRITE.isSet(state.mode.fbzMode);
        if (unit == FOG || (unit == BLEND && !storesAlpha)) {
            channels[Channel.ALPHA.ordinal()] = -1;
        }
        if (isReached && IntStream.of(channels).anyMatch(value -> value >= 0)) {
            all.add(Reading.color(unit, "output", channels));
        }
    }

    private Reading color(Reading.Unit unit, String name, Signal red, Signal green, Signal blue) {
        return Reading.color(unit, name, values.channel(red), values.channel(green), values.channel(blue));
    }

    private void iterator(String name, int parameter) {
        int value = primitive.at(parameter, position) >> (parameter == Parameter.Z ? 0 : Primitive.COLOR_SHIFT);
        readings.add(
                Reading.fixed(ITERATORS, name, value, Numbers.integerBits(parameter), Numbers.fractionBits(parameter)));
    }

    private int matrixEntry(Signal entry) {
        return values.of(entry) >> Dithering.SHIFT;
    }

    /** The sum holds unless 1/W has an integer part, which gives 0, or is so small that it gives the largest value. */
    private void floatW(long w, int value) {
        readings.add(Reading.fixed(ITERATORS, "1/W", w, 16, 32));
        int zeros = Integer.numberOfLeadingZeros((int) w);
        if (value > 0 && value < 0xFFFF) {
            String bits = Sums.quotient(Numbers.hex(w, 32), 1L << (19 - zeros));
            readings.add(Reading.sum(DEPTH, zeros + " leading zeros", "(" + zeros + " + 2) × 4096 − " + bits, value));
        }
        readings.add(Reading.word(DEPTH, "W as a float", value));
    }

    /** An entry of the table has its density in the high byte, and in the low its step to the next, in 6.2. */
    private void fog(int w, int entry, int result) {
        int index = w >> 10, fraction = w >> 2 & 255, density = entry >> 8, step = entry & 255;
        readings.add(Reading.sum(FOG, "index", Sums.quotient(w, 1024), index));
        readings.add(Reading.of(
                FOG, "table entry", index + ": density " + density + ", step " + step, index, density, step));
        readings.add(Reading.sum(FOG, "fraction", Sums.quotient(w, 4) + " − " + index + " × 256", fraction));
        readings.add(
                Reading.sum(FOG, "density", density + " + " + Sums.quotient(step + " × " + fraction, 1024), result));
    }

    private void depthTest(DepthTest test, int oldDepth, boolean survived) {
        outcome = survived ? outcome : Outcome.FAILED_DEPTH_TEST;
        readings.add(
                comparison(DEPTH, "depth test", values.of(test.tested), test.function, oldDepth, "stored", survived));
        if (survived && test.stores) {
            readings.add(Reading.word(STORED, "aux", values.of(test.stored)));
        }
    }

    private void alphaTest(AlphaTest test) {
        lastTest = test.isMask ? Outcome.FAILED_ALPHA_MASK : Outcome.FAILED_ALPHA_TEST;
        readings.add(comparison(
                TESTS,
                test.isMask ? "alpha mask" : "alpha test",
                values.channel(test.alpha) & test.bits(),
                test.function,
                test.reference(state),
                "reference",
                values.of(test.failed) >> 15 == 0));
    }

    private static Reading comparison(
            Reading.Unit unit, String name, int value, int function, int other, String otherName, boolean passed) {
        String test = function == TestFunction.NEVER || function == TestFunction.ALWAYS
                ? Formulas.comparison(function)
                : value + " " + Formulas.comparison(function) + " " + otherName + " " + other;
        return Reading.of(unit, name, test + (passed ? ": passes" : ": fails"), value, other);
    }
}
