package jglide.voodoo.inspect;

import java.util.List;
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
import jglide.voodoo.raster.texture.Sample;

/** The part of an {@link Explanation} for the texture stages. */
final class TextureReadings {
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
        readings.add(Reading.fixed(unit, "LOD where W is 1", base, 8, 8));
        readings.add(Reading.fixed(unit, "LOD, clamped", lod, 4, 8));
        readings.add(Reading.of(unit, "level", level + " (" + width(index) + " × " + height(index) + ")", level));
        readings.add(Reading.fixed(
                unit,
                "S in texels",
                (short) PerspectiveDivide.sixteenths(
                        tmu.s.at(position), reciprocal, level, PerspectiveDivide.limit(TextureMode.CLAMP_S, tmu)),
                12,
                4));
        readings.add(Reading.fixed(
                unit,
                "T in texels",
                (short) PerspectiveDivide.sixteenths(
                        tmu.t.at(position), reciprocal, level, PerspectiveDivide.limit(TextureMode.CLAMP_T, tmu)),
                12,
                4));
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
        for (int corner = 0; corner < (sample.filters ? 4 : 1); corner++) {
            int dx = corner & 1, dy = corner >> 1;
            String place = "texel " + (column + dx) % width(sample.tmu) + "," + (row + dy) % height(sample.tmu);
            int share = (dx == 0 ? 16 - right : right) * (dy == 0 ? 16 - down : down);
            readings.add(Reading.argb(
                    unit,
                    sample.filters ? place + " × " + share + "/256" : place,
                    Textures.argb(texels[index + dx] << 8 * dy)));
        }
        if (sample.filters) {
            readings.add(Reading.color(unit, "filtered", values.channels(sample.color)));
        }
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
