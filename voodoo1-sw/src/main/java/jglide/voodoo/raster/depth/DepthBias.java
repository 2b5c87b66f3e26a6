package jglide.voodoo.raster.depth;

import static jdk.incubator.vector.VectorOperators.SADD;
import static jdk.incubator.vector.VectorOperators.XOR;
import static jglide.voodoo.raster.batch.Vectors.SHORTS;

import jdk.incubator.vector.ShortVector;
import jglide.api.register.ZaColor;
import jglide.voodoo.raster.batch.Batch;
import jglide.voodoo.raster.batch.Kernel;
import jglide.voodoo.raster.batch.Signal;
import jglide.voodoo.raster.batch.Stage;

/** Adds the bias in {@code zaColor} to a depth, within 16 bits. */
public final class DepthBias extends Stage {
    public final Signal depth, biased = output();

    public DepthBias(Signal depth) {
        super(depth);
        this.depth = depth;
    }

    @Override
    public void run(Batch batch) {
        char[] depths = batch.values(depth), out = batch.values(biased);
        int bias = ZaColor.DEPTH.getSigned(batch.state.zaColor);
        for (int i = 0; i < batch.lanes; i++) {
            out[i] = (char) Math.max(0, Math.min(depths[i] + bias, 0xFFFF));
        }
    }

    @Override
    public Kernel vectorForm() {
        return new VectorForm();
    }

    private final class VectorForm implements Kernel {
        @Override
        public void run(Batch batch) {
            char[] depths = batch.values(depth), out = batch.values(biased);
            short bias = (short) ZaColor.DEPTH.getSigned(batch.state.zaColor);
            for (int i = 0, end = batch.lanes, step = batch.vectorLanes; i < end; i += step) {
                ShortVector signed =
                        ShortVector.fromCharArray(SHORTS, depths, i).lanewise(XOR, Short.MIN_VALUE);
                signed.lanewise(SADD, bias).lanewise(XOR, Short.MIN_VALUE).intoCharArray(out, i);
            }
        }
    }
}
