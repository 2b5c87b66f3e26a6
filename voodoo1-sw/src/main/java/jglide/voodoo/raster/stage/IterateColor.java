package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jglide.voodoo.raster.data.Position.X_MASK;
import static jglide.voodoo.raster.data.Position.Y_SHIFT;
import static jglide.voodoo.raster.stage.Lanes.INTS;
import static jglide.voodoo.raster.stage.Lanes.STEP;

import java.util.Arrays;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Position;
import jglide.voodoo.raster.data.Primitive;
import jglide.voodoo.raster.data.Step;

/** Outputs the iterated ARGB. */
final class IterateColor implements SegmentStage {
    @Override
    public void run(Batch batch, Step step, Primitive p, int start, int end) {
        int[] positions = batch.positions(), out = batch.output(step, 0);
        if (!fillIfFlat(p, out, start, end)) {
            Arrays.fill(out, start, end, 0);
            shiftIn(p.alpha, p.alphaX, p.alphaY, positions, out, start, end);
            shiftIn(p.red, p.redX, p.redY, positions, out, start, end);
            shiftIn(p.green, p.greenX, p.greenY, positions, out, start, end);
            shiftIn(p.blue, p.blueX, p.blueY, positions, out, start, end);
        }
    }

    private static void shiftIn(int origin, int dx, int dy, int[] positions, int[] out, int start, int end) {
        for (int i = start; i < end; i++) {
            out[i] = out[i] << 8
                    | Iterators.color(origin + Position.x(positions[i]) * dx + Position.y(positions[i]) * dy);
        }
    }

    private static boolean fillIfFlat(Primitive p, int[] out, int start, int end) {
        if ((p.redX | p.redY | p.greenX | p.greenY | p.blueX | p.blueY | p.alphaX | p.alphaY) != 0) {
            return false;
        }
        int rgb = Iterators.color(p.red) << 16 | Iterators.color(p.green) << 8 | Iterators.color(p.blue);
        Arrays.fill(out, start, end, Iterators.color(p.alpha) << 24 | rgb);
        return true;
    }

    @Override
    public Stage twin() {
        return new Twin();
    }

    private static final class Twin implements SegmentStage {
        @Override
        public void run(Batch batch, Step step, Primitive p, int start, int end) {
            int[] positions = batch.positions(), out = batch.output(step, 0);
            if (fillIfFlat(p, out, start, end)) {
                return;
            }
            // Scaled so that the twelve integer bits of red and alpha top their ints.
            int red = p.red << 8, redX = p.redX << 8, redY = p.redY << 8;
            int alpha = p.alpha << 8, alphaX = p.alphaX << 8, alphaY = p.alphaY << 8;
            int green = p.green << 8, greenX = p.greenX << 8, greenY = p.greenY << 8;
            int blue = p.blue << 8, blueX = p.blueX << 8, blueY = p.blueY << 8;
            for (int i = start; i < end; i += STEP) {
                IntVector position = IntVector.fromArray(INTS, positions, i);
                IntVector x = position.and(X_MASK), y = position.lanewise(ASHR, Y_SHIFT);
                IntVector r = x.mul(redX).add(y.mul(redY)).add(red),
                        b = x.mul(blueX).add(y.mul(blueY)).add(blue);
                IntVector a = x.mul(alphaX).add(y.mul(alphaY)).add(alpha),
                        g = x.mul(greenX).add(y.mul(greenY)).add(green);
                ShortVector redBlue = r.and(-1 << 16)
                        .or(b.lanewise(LSHR, 16))
                        .reinterpretAsShorts()
                        .lanewise(ASHR, 4);
                ShortVector alphaGreen = a.and(-1 << 16)
                        .or(g.lanewise(LSHR, 16))
                        .reinterpretAsShorts()
                        .lanewise(ASHR, 4);
                redBlue = redBlue.blend((short) 0, redBlue.eq((short) -1)).blend((short) 255, redBlue.eq((short) 256));
                alphaGreen = alphaGreen
                        .blend((short) 0, alphaGreen.eq((short) -1))
                        .blend((short) 255, alphaGreen.eq((short) 256));
                alphaGreen
                        .lanewise(LSHL, 8)
                        .or(redBlue.and((short) 255))
                        .reinterpretAsInts()
                        .intoArray(out, i);
            }
        }
    }
}
