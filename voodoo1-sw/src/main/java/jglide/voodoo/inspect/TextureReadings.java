package jglide.voodoo.inspect;

import java.util.List;
import jglide.voodoo.inspect.Probe.Sample;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Primitive;
import jglide.voodoo.raster.data.TextureInput;
import jglide.voodoo.raster.stage.LevelOfDetail;
import jglide.voodoo.raster.stage.Perspective;

/** The part of an {@link Explanation} for the texture stages. */
final class TextureReadings {
    private final Primitive primitive;
    private final int position;
    private final List<Reading> readings;
    private int level, weights;

    TextureReadings(Primitive primitive, int position, List<Reading> readings) {
        this.primitive = primitive;
        this.position = position;
        this.readings = readings;
    }

    void add(Sample sample, Batch batch, int lane) {
        TextureInput tmu = primitive.tmu(sample.setting(0));
        Reading.Unit unit = sample.setting(0) == 0 ? Reading.Unit.TMU0 : Reading.Unit.TMU1;
        switch (sample.operation()) {
            case PERSPECTIVE -> perspective(unit, tmu, sample, batch, lane);
            case LOD_FACTORS -> {
                for (int i = 0; i < sample.out().length; i++) {
                    int factor = sample.out()[i] >> 8;
                    if (factor >= 0) {
                        readings.add(Reading.of(
                                unit, i == 0 ? "detail factor" : "LOD fraction", Integer.toString(factor), factor));
                    }
                }
            }
            case SAMPLE ->
                texels(
                        unit,
                        tmu,
                        batch.texels,
                        (lane % 2 == 0 ? batch.evenTexels : batch.oddTexels)[lane / 2],
                        sample.setting(1) != 0);
            default -> weights = sample.out()[0];
        }
    }

    private void perspective(Reading.Unit unit, TextureInput tmu, Sample sample, Batch batch, int lane) {
        int lod = batch.output(sample.step(), Perspective.LOD)[lane];
        level = lod >> LevelOfDetail.LEVEL_SHIFT;
        readings.add(Reading.fixed(unit, "S/W", tmu.s.at(position), 16, 32));
        readings.add(Reading.fixed(unit, "T/W", tmu.t.at(position), 16, 32));
        readings.add(Reading.fixed(unit, "1/W", tmu.w.at(position), 16, 32));
        readings.add(Reading.fixed(unit, "reciprocal", batch.longs[lane], 17, 15));
        readings.add(Reading.fixed(unit, "LOD where W is 1", LevelOfDetail.base(tmu), 8, 8));
        readings.add(Reading.fixed(unit, "LOD, clamped", lod & LevelOfDetail.LOD_MASK, 4, 8));
        readings.add(Reading.of(unit, "level", level + " (" + width(tmu) + " × " + height(tmu) + ")", level));
        readings.add(Reading.fixed(unit, "S in texels", (short) sample.out()[Perspective.S], 12, 4));
        readings.add(Reading.fixed(unit, "T in texels", (short) sample.out()[Perspective.T], 12, 4));
    }

    private void texels(Reading.Unit unit, TextureInput tmu, long[] texels, int index, boolean bilinear) {
        int stride = TextureInput.stride(tmu.lod), right = weights & 15, down = weights >> 4;
        int column = (index - tmu.base) % stride,
                row = (index - tmu.base) / stride - TextureInput.firstRow(tmu.lod, level);
        if (bilinear) {
            readings.add(Reading.of(unit, "weights", right + "/16 right, " + down + "/16 down", right, down));
        }
        for (int corner = 0; corner < (bilinear ? 4 : 1); corner++) {
            int dx = corner & 1, dy = corner >> 1;
            String place = "texel " + (column + dx) % width(tmu) + "," + (row + dy) % height(tmu);
            int share = (dx == 0 ? 16 - right : right) * (dy == 0 ? 16 - down : down);
            readings.add(Reading.argb(
                    unit,
                    bilinear ? place + " × " + share + "/256" : place,
                    Textures.argb(texels[index + dx] << 8 * dy)));
        }
    }

    private int width(TextureInput tmu) {
        return (TextureInput.lastColumn(tmu.lod) >> level) + 1;
    }

    private int height(TextureInput tmu) {
        return (TextureInput.lastRow(tmu.lod) >> level) + 1;
    }
}
