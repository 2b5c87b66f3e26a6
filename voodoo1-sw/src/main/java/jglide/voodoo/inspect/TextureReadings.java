package jglide.voodoo.inspect;

import java.util.List;
import java.util.stream.IntStream;
import jglide.api.register.Field;
import jglide.api.register.TextureMode;
import jglide.voodoo.raster.batch.Batch;
import jglide.voodoo.raster.batch.Stage;
import jglide.voodoo.raster.primitive.MipChain;
import jglide.voodoo.raster.primitive.Primitive;
import jglide.voodoo.raster.primitive.TmuInput;
import jglide.voodoo.raster.texture.ChooseLevel;
import jglide.voodoo.raster.texture.LevelOfDetail;
import jglide.voodoo.raster.texture.LodFactor;
import jglide.voodoo.raster.texture.PerspectiveDivide;
import jglide.voodoo.raster.texture.Reciprocal;
import jglide.voodoo.raster.texture.Sample;

/** The part of an {@link Explanation} for the texture stages. */
final class TextureReadings {
    /** From the product of a 16.32 coordinate and a 17.15 reciprocal to sixteenths of a texel of level 0. */
    private static final int PRODUCT_SHIFT = 43;

    /** Where a decoded texel has red, green, blue and alpha. The texel below it is 8 bits lower. */
    private static final int[] CHANNEL_SHIFTS = {8, 24, 40, 56};

    private final Primitive primitive;
    private final int position;
    private final SignalValues values;
    private final List<Reading> readings;

    /** By TMU. */
    private final int[] levels = new int[2];

    TextureReadings(Primitive primitive, int position, SignalValues values, List<Reading> readings) {
        this.primitive = primitive;
        this.position = position;
        this.values = values;
        this.readings = readings;
    }

    void add(Stage stage, Batch batch, int lane) {
        switch (stage) {
            case ChooseLevel s -> coordinates(s.tmu, ChooseLevel.dither(values.of(s.dither)));
            case LodFactor s -> {
                int factor = values.channel(s.factor);
                readings.add(Reading.of(
                        unit(s.tmu), s.isDetail ? "detail factor" : "LOD fraction", Integer.toString(factor), factor));
            }
            case Sample s ->
                texels(
                        s,
                        batch.texturing.texels,
                        (lane % 2 == 0 ? batch.texturing.evenTexels : batch.texturing.oddTexels)[lane / 2]);
            default -> {}
        }
    }

    /** The stages skip these numbers wherever they can, so it asks the functions that define them. */
    private void coordinates(int index, int dither) {
        TmuInput tmu = primitive.tmu(index);
        Reading.Unit unit = unit(index);
        int base = LevelOfDetail.base(tmu),
                lod = LevelOfDetail.at(tmu.tLod, base + dither, LevelOfDetail.w(tmu, position));
        int level = MipChain.level(tmu.tLod, lod);
        long reciprocal = PerspectiveDivide.reciprocal(tmu.mode, tmu.w.at(position));
        levels[index] = level;
        readings.add(Reading.fixed(unit, "S/W", tmu.s.at(position), 16, 32));
        readings.add(Reading.fixed(unit, "T/W", tmu.t.at(position), 16, 32));
        readings.add(Reading.fixed(unit, "1/W", tmu.w.at(position), 16, 32));
        readings.add(Reading.fixed(unit, "reciprocal", reciprocal, 17, 15));
        int logW = Reciprocal.logarithm(Reciprocal.normalise(LevelOfDetail.w(tmu, position)));
        readings.add(Reading.fixed(unit, "LOD where W is 1", base, 8, 8));
        readings.add(Reading.fixed(unit, "log₂ W", logW, 8, 8));
        String sum = "min(max(%s + %s%s, %s), %s)"
                .formatted(
                        base,
                        logW,
                        dither == 0 ? "" : " + " + dither,
                        MipChain.lodMin(tmu.tLod),
                        MipChain.lodMax(tmu.tLod));
        readings.add(Reading.sum(unit, "LOD in 256ths", sum, lod));
        readings.add(Reading.fixed(unit, "LOD, clamped", lod, 4, 8));
        readings.add(Reading.of(unit, "level", level + " (" + width(index) + " × " + height(index) + ")", level));
        coordinate(index, "S", tmu.s.at(position), reciprocal, TextureMode.CLAMP_S);
        coordinate(index, "T", tmu.t.at(position), reciprocal, TextureMode.CLAMP_T);
    }

    /** A coordinate far outside the texture wraps or is clamped, and then has no sum. */
    private void coordinate(int tmu, String name, long overW, long reciprocal, Field clamp) {
        int level = levels[tmu], limit = PerspectiveDivide.limit(clamp, primitive.tmu(tmu));
        short sixteenths = (short) PerspectiveDivide.sixteenths(overW, reciprocal, level, limit);
        long divisor = 1L << (PRODUCT_SHIFT + level);
        if (Math.floor((double) overW * reciprocal / divisor) == sixteenths) {
            String sum = "⌊%s × %s / 2^%s⌋"
                    .formatted(Numbers.signedHex(overW), Numbers.signedHex(reciprocal), PRODUCT_SHIFT + level);
            readings.add(Reading.sum(unit(tmu), name + " in 16ths", sum, sixteenths));
        }
        readings.add(Reading.fixed(unit(tmu), name + " in texels", sixteenths, 12, 4));
    }

    private void texels(Sample sample, long[] texels, int index) {
        TmuInput tmu = primitive.tmu(sample.tmu);
        Reading.Unit unit = unit(sample.tmu);
        int right = values.of(sample.weights) & 15, down = values.of(sample.weights) >> 4;
        int column = (index - tmu.base) % tmu.stride(),
                row = (index - tmu.base) / tmu.stride() - tmu.firstRow(levels[sample.tmu]);
        if (sample.filters) {
            readings.add(Reading.of(unit, "weights", right + "/16 right, " + down + "/16 down", right, down));
        }
        int[][] corners = new int[sample.filters ? 4 : 1][];
        for (int corner = 0; corner < corners.length; corner++) {
            int dx = corner & 1, dy = corner >> 1;
            long pair = texels[index + dx];
            corners[corner] = IntStream.of(CHANNEL_SHIFTS)
                    .map(shift -> (int) (pair >> (shift - 8 * dy)) & 255)
                    .toArray();
            String place = "texel " + (column + dx) % width(sample.tmu) + "," + (row + dy) % height(sample.tmu);
            readings.add(Reading.color(unit, place, corners[corner]));
        }
        if (sample.filters) {
            filter(unit, corners, right, down, values.channels(sample.color));
        }
    }

    /** The stage keeps no value for the two rows, so those are worked out here. */
    private void filter(Reading.Unit unit, int[][] corners, int right, int down, int[] filtered) {
        for (int channel = 0; channel < filtered.length; channel++) {
            if (filtered[channel] >= 0) {
                int[] rows = new int[2];
                for (int dy = 0; dy < rows.length; dy++) {
                    int first = corners[2 * dy][channel], second = corners[2 * dy + 1][channel];
                    rows[dy] = (first * (16 - right) + second * right) / 16;
                    String name = Reading.letter(channel) + (dy == 0 ? ", upper row" : ", lower row");
                    readings.add(Reading.sum(unit, name, Sums.mix(first, second, right), rows[dy]));
                }
                String sum = Sums.mix(rows[0], rows[1], down);
                readings.add(Reading.sum(unit, Reading.letter(channel) + ", filtered", sum, filtered[channel]));
            }
        }
        readings.add(Reading.color(unit, "filtered", filtered));
    }

    private static Reading.Unit unit(int tmu) {
        return tmu == 0 ? Reading.Unit.TMU0 : Reading.Unit.TMU1;
    }

    private int width(int tmu) {
        return MipChain.lastColumn(primitive.tmu(tmu).tLod, levels[tmu]) + 1;
    }

    private int height(int tmu) {
        return MipChain.lastRow(primitive.tmu(tmu).tLod, levels[tmu]) + 1;
    }
}
