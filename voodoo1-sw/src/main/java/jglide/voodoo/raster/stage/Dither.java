package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jglide.voodoo.raster.stage.Lanes.INTS;
import static jglide.voodoo.raster.stage.Lanes.STEP;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Dithering;
import jglide.voodoo.raster.data.Position;
import jglide.voodoo.raster.data.Step;

/** Dithers a colour to RGB 565. The settings, a mask and an OR, make the 2 x 2 matrix of the 4 x 4 if need be. */
final class Dither implements Stage {
    @Override
    public void run(Batch batch, Step step) {
        int[] positions = batch.positions(), colors = batch.input(step, 0), out = batch.output(step, 0);
        int mask = step.settings[0], bias = step.settings[1];
        for (int i = 0, end = batch.fragments; i < end; i++) {
            out[i] = Dithering.dither(colors[i], (positions[i] >> Position.DITHER_SHIFT & mask) | bias);
        }
    }

    @Override
    public Stage twin() {
        return new Twin();
    }

    private static final class Twin implements Stage {
        @Override
        public void run(Batch batch, Step step) {
            int[] positions = batch.positions(), colors = batch.input(step, 0), out = batch.output(step, 0);
            int mask = step.settings[0], bias = step.settings[1];
            for (int i = 0, end = batch.fragments; i < end; i += STEP) {
                IntVector value = IntVector.fromArray(INTS, positions, i)
                        .lanewise(LSHR, Position.DITHER_SHIFT)
                        .and(mask)
                        .or(bias);
                IntVector color = IntVector.fromArray(INTS, colors, i);
                ShortVector pair = color.and(0xFF00FF).reinterpretAsShorts();
                IntVector redBlue = pair.add(pair)
                        .sub(pair.lanewise(LSHR, 4))
                        .add(pair.lanewise(LSHR, 7))
                        .add(value.or(value.lanewise(LSHL, 16)).reinterpretAsShorts())
                        .lanewise(LSHR, 4)
                        .reinterpretAsInts();
                IntVector green = color.and(0xFF00);
                green = green.lanewise(LSHR, 6)
                        .sub(green.lanewise(LSHR, 12))
                        .add(green.lanewise(LSHR, 14))
                        .add(value);
                redBlue.lanewise(LSHR, 5)
                        .or(redBlue.and(0x1F))
                        .or(green.add(green).and(0x7E0))
                        .intoArray(out, i);
            }
        }
    }
}
