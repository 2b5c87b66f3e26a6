package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.LSHR;
import static jglide.voodoo.raster.data.Batch.LANES;
import static jglide.voodoo.raster.stage.Lanes.EVEN_NUMBERS;
import static jglide.voodoo.raster.stage.Lanes.HIGH_HALF;

import jdk.incubator.vector.IntVector;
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
        return new Twin(this);
    }

    /** Takes Z to be in its range, and leaves the segments where it is not to the plain stage. */
    private static final class Twin extends Stage {
        private final IterateZ plain;

        Twin(IterateZ plain) {
            this.plain = plain;
        }

        @Override
        public void run(Batch batch, Step step) {
            for (int note = 0, notes = iterate(batch, batch.output(step, 0)); note < notes; note++) {
                int segment = batch.chunkNotes[note];
                plain.run(
                        batch,
                        step,
                        batch.primitive(segment),
                        segment == 0 ? 0 : batch.segmentEnds[segment - 1],
                        batch.segmentEnds[segment]);
            }
        }

        private static int iterate(Batch batch, char[] out) {
            int[] positions = batch.positions;
            int notes = 0;
            for (int segment = 0, c = 0, one = Lanes.unknown(1); segment < batch.segments; segment += one) {
                int[] planes = batch.primitive(segment).planes;
                int dy = planes[Z + 2], dx = planes[Z + 1], origin = planes[Z], end = batch.segmentEnds[segment];
                int seen = Math.abs(dx);
                IntVector even = EVEN_NUMBERS.mul(dx << 4), odd = even.add(dx << 4);
                do {
                    int first = Position.at(positions[c], origin, dx, dy);
                    seen |= first | (first + (LANES - 1) * dx);
                    even.add(first << 4)
                            .lanewise(LSHR, 16)
                            .or(odd.add(first << 4).and(HIGH_HALF))
                            .reinterpretAsShorts()
                            .intoCharArray(out, c * LANES);
                    c += one;
                } while (c < end);
                batch.chunkNotes[notes] = segment;
                notes += -(seen >>> 28) >>> 31;
            }
            return notes;
        }
    }
}
