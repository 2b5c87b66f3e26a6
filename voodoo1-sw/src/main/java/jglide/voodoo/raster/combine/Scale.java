package jglide.voodoo.raster.combine;

import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;
import static jglide.voodoo.raster.batch.Vectors.SHORTS;

import jdk.incubator.vector.ShortVector;
import jglide.voodoo.raster.batch.Batch;
import jglide.voodoo.raster.batch.Kernel;
import jglide.voodoo.raster.batch.Signal;
import jglide.voodoo.raster.batch.Stage;

/** {@code value * factor}: the case of {@link Combine} with nothing subtracted or added. */
public final class Scale extends Stage {
    public final Signal value, result = output();
    public final Factor factor;
    private final short flip;

    public Scale(Signal value, Factor factor) {
        super(value, factor.signal());
        this.value = value;
        this.factor = factor;
        flip = factor.flip();
    }

    @Override
    public void run(Batch batch) {
        char[] values = batch.values(value), factors = batch.values(factor.signal()), out = batch.values(result);
        for (int i = 0, end = batch.lanes; i < end; i++) {
            out[i] = (char) ((values[i] >>> 8) * ((factors[i] >>> 8 ^ flip) + 1));
        }
    }

    @Override
    public Kernel vectorForm() {
        return new VectorForm();
    }

    private final class VectorForm implements Kernel {
        @Override
        public void run(Batch batch) {
            char[] values = batch.values(value), factors = batch.values(factor.signal()), out = batch.values(result);
            for (int i = 0, end = batch.lanes, step = batch.vectorLanes; i < end; i += step) {
                ShortVector weight = ShortVector.fromCharArray(SHORTS, factors, i)
                        .lanewise(LSHR, 8)
                        .lanewise(XOR, flip)
                        .add((short) 1);
                ShortVector.fromCharArray(SHORTS, values, i)
                        .lanewise(LSHR, 8)
                        .mul(weight)
                        .intoCharArray(out, i);
            }
        }
    }
}
