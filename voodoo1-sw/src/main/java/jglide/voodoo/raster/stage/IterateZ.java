package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.I2S;
import static jglide.voodoo.raster.data.Batch.LANES;
import static jglide.voodoo.raster.stage.Lanes.CHUNK_SHORTS;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Position;
import jglide.voodoo.raster.data.Primitive;
import jglide.voodoo.raster.data.Step;
import jglide.voodoo.register.Parameter;

/** Outputs Z, narrowed from 20.12 to 16 bits. */
final class IterateZ extends SegmentStage {
    private static final int Z = 3 * Parameter.Z;

    @Override
    void run(Batch batch, Step step, Primitive p, int start, int end) {
        char[] out = batch.output(step, 0);
        for (int c = start; c < end; c++) {
            int z = Position.at(batch.positions[c], p.planes[Z], p.planes[Z + 1], p.planes[Z + 2]),
                    dx = p.planes[Z + 1];
            if ((z | (z + (LANES - 1L) * dx)) >>> 28 == 0) {
                Iterators.ramp(z, dx, 12, out, c * LANES);
            } else {
                for (int lane = 0; lane < LANES; lane++, z += dx) {
                    out[c * LANES + lane] = (char) Iterators.narrow(z >> 12, 20, 16);
                }
            }
        }
    }

    @Override
    public Stage twin() {
        return Lanes.HOLD_A_CHUNK ? new Twin() : this;
    }

    private static final class Twin extends Stage {
        @Override
        public void run(Batch batch, Step step) {
            char[] out = batch.output(step, 0);
            int[] positions = batch.positions;
            for (int segment = 0, c = 0, one = Lanes.unknown(1); segment < batch.segments; segment += one) {
                Primitive p = batch.primitive(segment);
                int origin = p.planes[Z], dx = p.planes[Z + 1], dy = p.planes[Z + 2], end = batch.segmentEnds[segment];
                IntVector ramp = Lanes.NUMBERS.mul(dx);
                do {
                    int first = Position.at(positions[c], origin, dx, dy);
                    IntVector z = ramp.add(first).lanewise(ASHR, 12);
                    IntVector narrowed = z.blend(0, z.eq(-1)).blend(0xFFFF, z.eq(0x10000));
                    ((ShortVector) narrowed.convertShape(I2S, CHUNK_SHORTS, 0)).intoCharArray(out, c * LANES);
                    c += one;
                } while (c < end);
            }
        }
    }
}
