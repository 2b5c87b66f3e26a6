package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jglide.voodoo.raster.data.Position.X_MASK;
import static jglide.voodoo.raster.data.Position.Y_SHIFT;
import static jglide.voodoo.raster.stage.Lanes.INTS;
import static jglide.voodoo.raster.stage.Lanes.STEP;

import jdk.incubator.vector.IntVector;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Position;
import jglide.voodoo.raster.data.Primitive;
import jglide.voodoo.raster.data.Step;

/** Outputs Z, narrowed from 20.12 to 16 bits. */
final class IterateZ implements SegmentStage {
    @Override
    public void run(Batch batch, Step step, Primitive primitive, int start, int end) {
        int[] positions = batch.positions();
        int[] out = batch.output(step, 0);
        int origin = primitive.z, dx = primitive.zX, dy = primitive.zY;
        for (int i = start; i < end; i++) {
            int z = origin + Position.x(positions[i]) * dx + Position.y(positions[i]) * dy;
            out[i] = Iterators.narrow(z >> 12, 20, 16);
        }
    }

    @Override
    public Stage twin() {
        return new Twin();
    }

    private static final class Twin implements SegmentStage {
        @Override
        public void run(Batch batch, Step step, Primitive primitive, int start, int end) {
            int[] positions = batch.positions();
            int[] out = batch.output(step, 0);
            int origin = primitive.z, dx = primitive.zX, dy = primitive.zY;
            for (int i = start; i < end; i += STEP) {
                IntVector position = IntVector.fromArray(INTS, positions, i);
                IntVector x = position.and(X_MASK), y = position.lanewise(ASHR, Y_SHIFT);
                IntVector z = x.mul(dx).add(y.mul(dy)).add(origin).lanewise(LSHR, 12);
                z.blend(0, z.eq(0xFFFFF))
                        .blend(0xFFFF, z.eq(0x10000))
                        .and(0xFFFF)
                        .intoArray(out, i);
            }
        }
    }
}
