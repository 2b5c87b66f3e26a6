package jglide.voodoo.inspect;

import static jglide.voodoo.inspect.Reading.Unit.BLEND;
import static jglide.voodoo.inspect.Reading.Unit.COMBINE;
import static jglide.voodoo.inspect.Reading.Unit.DEPTH;
import static jglide.voodoo.inspect.Reading.Unit.DITHER;
import static jglide.voodoo.inspect.Reading.Unit.FOG;
import static jglide.voodoo.inspect.Reading.Unit.ITERATORS;
import static jglide.voodoo.inspect.Reading.Unit.SOURCE;
import static jglide.voodoo.inspect.Reading.Unit.STORED;
import static jglide.voodoo.inspect.Reading.Unit.TESTS;
import static jglide.voodoo.inspect.Reading.Unit.TMU0;
import static jglide.voodoo.inspect.Reading.Unit.TMU1;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import jglide.api.register.AlphaMode;
import jglide.api.register.FogModeBits;
import jglide.api.register.Parameter;
import jglide.voodoo.inspect.PixelEvent.Outcome;
import jglide.voodoo.inspect.Probe.Sample;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Comparison;
import jglide.voodoo.raster.data.Dithering;
import jglide.voodoo.raster.data.Position;
import jglide.voodoo.raster.data.Primitive;
import jglide.voodoo.raster.plan.DrawState;
import jglide.voodoo.raster.plan.Mark;

/** Puts names to what a {@link Probe} sees of one pixel of one primitive. It computes none of the pixel's values. */
final class Explanation {
    private static final int CHANNELS = 4, ALL_BITS = 0xFF;

    final Primitive primitive;
    final int position;

    private final DrawState state;
    private final List<Mark> marks;
    private final List<Reading> readings = new ArrayList<>();
    private final TextureReadings textures;

    /** The outputs so far, numbered as the marks number them. */
    private final List<Integer> values = new ArrayList<>(Collections.nCopies(Batch.FIXED_PLANES, 0));

    private final Map<Mark.Unit, List<Reading>> arithmetic = new EnumMap<>(Mark.Unit.class);
    private Outcome outcome = Outcome.PASSED, lastTest = Outcome.PASSED;
    private int steps;

    Explanation(Primitive primitive, DrawState state, int position, List<Mark> marks) {
        this.primitive = primitive;
        this.state = state;
        this.position = position;
        this.marks = marks;
        textures = new TextureReadings(primitive, position, readings);
    }

    /** Takes each step that the pixel reaches. */
    void add(Sample sample, Batch batch, int lane) {
        int[] out = sample.out();
        switch (sample.operation()) {
            case ITERATE_COLOR -> {
                iterator("red", Parameter.RED);
                iterator("green", Parameter.GREEN);
                iterator("blue", Parameter.BLUE);
                readings.add(Reading.color(ITERATORS, "colour", out[0] >> 8, out[1] >> 8, out[2] >> 8));
            }
            case ITERATE_ALPHA -> {
                iterator("alpha", Parameter.ALPHA);
                readings.add(Reading.color(ITERATORS, "alpha, narrowed", -1, -1, -1, out[0] >> 8));
            }
            case WRITTEN_COLOR ->
                readings.add(
                        Reading.argb(SOURCE, "colour", batch.writtenPixels[primitive.pixels + Position.x(position)]));
            case ITERATE_Z -> {
                iterator("Z", Parameter.Z);
                readings.add(Reading.word(DEPTH, "Z", out[0]));
            }
            case FLOAT_W -> {
                readings.add(Reading.fixed(ITERATORS, "1/W", primitive.w.at(position), 16, 32));
                readings.add(Reading.word(DEPTH, "W as a float", out[0]));
            }
            case DEPTH_BIAS -> readings.add(Reading.word(DEPTH, "with bias " + sample.setting(0), out[0]));
            case DEPTH_TEST -> depthTest(sample);
            case PERSPECTIVE, LOD_FACTORS, FIXED_ADDRESS, MIPMAP_ADDRESS, SAMPLE -> textures.add(sample, batch, lane);
            case CHROMA_KEY -> {
                lastTest = Outcome.FAILED_CHROMA_KEY;
                readings.add(
                        Reading.color(TESTS, "keyed colour", sample.channel(0), sample.channel(1), sample.channel(2)));
                readings.add(Reading.argb(TESTS, "chroma key", sample.setting(0)));
            }
            case ALPHA_TEST -> alphaTest(sample);
            case UNCOVER -> outcome = sample.survived() ? outcome : lastTest;
            case FOG_ENTRIES ->
                readings.add(Reading.of(
                        FOG,
                        "table entry",
                        (sample.in()[0] >> 10) + ": density " + (out[0] >> 8) + ", step " + (out[0] & 255),
                        sample.in()[0] >> 10,
                        out[0] >> 8,
                        out[0] & 255));
            case FOG_DENSITY ->
                readings.add(Reading.of(
                        FOG, "density", Integer.toString(out[0] / sample.setting(0)), out[0] / sample.setting(0)));
            case READ ->
                readings.add(
                        sample.setting(0) == state.colorBuffer
                                ? Reading.rgb565(BLEND, "destination", out[0])
                                : Reading.word(BLEND, "destination alpha", out[0]));
            case WIDEN -> readings.add(Reading.color(BLEND, "widened", out[0] >> 8, out[1] >> 8, out[2] >> 8));
            case DITHER -> {
                int entry = sample.in()[3] >> Dithering.SHIFT;
                readings.add(Reading.of(DITHER, "matrix entry", entry + " of 16", entry));
                readings.add(Reading.rgb565(DITHER, "dithered", out[0]));
            }
            case TRUNCATE -> readings.add(Reading.rgb565(DITHER, "truncated", out[0]));
            case WRITE ->
                readings.add(
                        sample.setting(0) == state.colorBuffer
                                ? Reading.rgb565(STORED, "colour", sample.in()[0])
                                : Reading.word(STORED, "aux", sample.in()[0]));
            default -> arithmetic(sample);
        }
        IntStream.of(out).forEach(values::add);
        steps++;
    }

    Outcome outcome() {
        return steps == 0 && state.stepCount > 0 ? Outcome.STIPPLED : outcome;
    }

    List<Reading> readings() {
        List<Reading> all = new ArrayList<>(readings);
        for (Mark.Unit unit : Mark.Unit.values()) {
            int[] channels = new int[CHANNELS];
            Arrays.fill(channels, -1);
            for (Mark mark : marks) {
                if (mark.unit() == unit && steps > 0 && mark.steps() <= steps) {
                    channels[mark.channel()] = values.get(mark.value()) >> 8;
                }
            }
            if (isOn(unit) && IntStream.of(channels).anyMatch(value -> value >= 0)) {
                all.addAll(arithmetic.getOrDefault(unit, List.of()));
                all.add(Reading.color(
                        listedUnder(unit),
                        unit == Mark.Unit.FILTER0 || unit == Mark.Unit.FILTER1 ? "filtered" : "output",
                        channels));
            }
        }
        // A value that dropping hidden chunks made void is computed twice.
        return all.stream()
                .distinct()
                .sorted(Comparator.comparing(Reading::unit))
                .toList();
    }

    private boolean isOn(Mark.Unit unit) {
        return switch (unit) {
            case FOG -> FogModeBits.ENABLE.isSet(state.fogMode);
            case BLEND -> AlphaMode.BLEND_ENABLE.isSet(state.alphaMode);
            default -> true;
        };
    }

    private static Reading.Unit listedUnder(Mark.Unit unit) {
        return switch (unit) {
            case FILTER0, TMU0 -> TMU0;
            case FILTER1, TMU1 -> TMU1;
            case COMBINE -> COMBINE;
            case FOG -> FOG;
            case BLEND -> BLEND;
        };
    }

    private void iterator(String name, int parameter) {
        int[] planes = primitive.planes;
        int value = Position.at(position, planes[3 * parameter], planes[3 * parameter + 1], planes[3 * parameter + 2]);
        readings.add(Reading.fixed(
                ITERATORS,
                name,
                parameter == Parameter.Z ? value : value >> Primitive.COLOR_SHIFT,
                Numbers.integerBits(parameter),
                Numbers.fractionBits(parameter)));
    }

    private void depthTest(Sample sample) {
        outcome = sample.survived() ? outcome : Outcome.FAILED_DEPTH_TEST;
        readings.add(comparison(
                DEPTH, "depth test", sample.in()[0], sample.setting(1), sample.stored(), "stored", sample.survived()));
        if (sample.survived() && sample.setting(2) != 0) {
            readings.add(Reading.word(STORED, "aux", sample.in()[1]));
        }
    }

    private void alphaTest(Sample sample) {
        boolean isMask = sample.setting(2) != ALL_BITS;
        lastTest = isMask ? Outcome.FAILED_ALPHA_MASK : Outcome.FAILED_ALPHA_TEST;
        readings.add(comparison(
                TESTS,
                isMask ? "alpha mask" : "alpha test",
                sample.channel(0) & sample.setting(2),
                sample.setting(0),
                sample.setting(1),
                "reference",
                sample.out()[0] >> 15 == 0));
    }

    private static Reading comparison(
            Reading.Unit unit, String name, int value, int function, int other, String otherName, boolean passed) {
        String test = function == Comparison.NEVER || function == Comparison.ALWAYS
                ? Formulas.comparison(function)
                : value + " " + Formulas.comparison(function) + " " + otherName + " " + other;
        return Reading.of(unit, name, test + (passed ? ": passes" : ": fails"), value, other);
    }

    private void arithmetic(Sample sample) {
        String sum = Sums.of(sample);
        if (sum != null) {
            marks.stream().filter(mark -> mark.steps() > steps).findFirst().ifPresent(mark -> {
                int result = sample.out()[0] >> 8;
                arithmetic
                        .computeIfAbsent(mark.unit(), _ -> new ArrayList<>())
                        .add(Reading.of(
                                listedUnder(mark.unit()),
                                "RGBA".substring(mark.channel(), mark.channel() + 1),
                                sum + " = " + result,
                                result));
            });
        }
    }
}
