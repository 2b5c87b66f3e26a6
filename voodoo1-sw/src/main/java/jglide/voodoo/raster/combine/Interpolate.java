package jglide.voodoo.raster.combine;

import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;
import static jglide.voodoo.raster.batch.Vectors.SHORTS;

import jdk.incubator.vector.ShortVector;
import jglide.voodoo.raster.batch.Batch;
import jglide.voodoo.raster.batch.Kernel;
import jglide.voodoo.raster.batch.Signal;
import jglide.voodoo.raster.batch.Stage;

/** {@code (to - from) * factor + from}: the case of {@link Combine} that needs no clamping. */
public final class Interpolate extends Stage {
    public final Signal from, to, result = output();
    public final Factor factor;
    private final short flip;

    public Interpolate(Signal from, Signal to, Factor factor) {
        super(from, to, factor.signal());
        this.from = from;
        this.to = to;
        this.factor = factor;
        flip = factor.flip();
    }

    @Override
    public void run(Batch batch) {
        char[] froms = batch.values(from), tos = batch.values(to), factors = batch.values(factor.signal());
        char[] out = batch.values(result);
        for (int i = 0, end = batch.lanes; i < end; i++) {
            out[i] = (char)
                    (((tos[i] >>> 8) - (froms[i] >>> 8)) * ((factors[i] >>> 8 ^ flip) + 1) + (froms[i] & 0xFF00));
        }
    }

    @Override
    public Kernel vectorForm() {
        return new VectorForm();
    }

    private final class VectorForm implements Kernel {
        @Override
        public void run(Batch batch) {
            char[] froms = batch.values(from), tos = batch.values(to), factors = batch.values(factor.signal());
            char[] out = batch.values(result);
            for (int i = 0, end = batch.lanes, step = batch.vectorLanes; i < end; i += step) {
                ShortVector weight = ShortVector.fromCharArray(SHORTS, factors, i)
                        .lanewise(LSHR, 8)
                        .lanewise(XOR, flip)
                        .add((short) 1);
                ShortVector start = ShortVector.fromCharArray(SHORTS, froms, i);
                ShortVector way = ShortVector.fromCharArray(SHORTS, tos, i)
                        .lanewise(LSHR, 8)
                        .sub(start.lanewise(LSHR, 8));
                way.mul(weight).add(start.and((short) 0xFF00)).intoCharArray(out, i);
            }
        }
    }
}
