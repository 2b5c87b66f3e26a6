package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jglide.voodoo.raster.data.Chunk.LANES;

import java.util.Arrays;
import jdk.incubator.vector.ShortVector;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Chunk;
import jglide.voodoo.raster.data.Primitive;
import jglide.voodoo.raster.data.Step;
import jglide.voodoo.register.Parameter;

/** Outputs one iterated channel; the setting is its {@link Parameter}. */
final class IterateColor extends SegmentStage {
    @Override
    void run(Batch batch, Step step, Primitive p, int start, int end) {
        char[] out = batch.output(step, 0);
        int first = 3 * step.settings[0], origin = p.planes[first], dx = p.planes[first + 1], dy = p.planes[first + 2];
        if ((dx | dy) == 0) {
            Arrays.fill(out, start * LANES, end * LANES, (char) (Iterators.color(origin) << 8));
            return;
        }
        for (int c = start; c < end; c++) {
            int value = Chunk.at(batch.chunks[c], origin, dx, dy);
            boolean inRange = (value | (value + (LANES - 1) * dx)) >>> 20 == 0;
            for (int lane = 0; lane < LANES; lane++, value += dx) {
                out[c * LANES + lane] = (char) (inRange ? value >> 4 : Iterators.color(value) << 8);
            }
        }
    }

    @Override
    public Stage twin() {
        return new Twin();
    }

    /** Iterates in 16-bit lanes: the top 12.4 bits, and apart from them the low eight, for their carries. */
    private static final class Twin extends Stage {
        @Override
        public void run(Batch batch, Step step) {
            char[] out = batch.output(step, 0);
            int[] chunks = batch.chunks;
            int first = 3 * step.settings[0];
            for (int segment = 0, c = 0, one = Lanes.unknown(1); segment < batch.segments; segment += one) {
                int[] planes = batch.primitive(segment).planes;
                int origin = planes[first], dx = planes[first + 1], dy = planes[first + 2], end = batch.segmentEnds[segment];
                ShortVector highRamp = Lanes.SHORT_NUMBERS.mul((short) (dx >> 8)), lowRamp = Lanes.SHORT_NUMBERS.mul((short) (dx & 255));
                do {
                    int value = origin + (chunks[c] >> 8 & 0x3FF) * dx + (chunks[c] >> 18) * dy;
                    ShortVector level = lowRamp.add((short) (value & 255)).lanewise(LSHR, 8).add(highRamp).add((short) (value >> 8)).and((short) -16);
                    ShortVector narrowed = level.blend((short) 0, level.eq((short) -16)).blend((short) 0xFF0, level.eq((short) 0x1000));
                    narrowed.lanewise(LSHL, 4).intoCharArray(out, c * LANES);
                    c += one;
                } while (c < end);
            }
        }
    }
}
