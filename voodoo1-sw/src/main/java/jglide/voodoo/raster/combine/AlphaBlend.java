package jglide.voodoo.raster.combine;

import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.SUADD;
import static jdk.incubator.vector.VectorOperators.XOR;
import static jglide.voodoo.raster.batch.Vectors.SHORTS;

import jdk.incubator.vector.ShortVector;
import jglide.voodoo.raster.batch.Batch;
import jglide.voodoo.raster.batch.Kernel;
import jglide.voodoo.raster.batch.Signal;
import jglide.voodoo.raster.batch.Stage;

/**
 * {@code source * sourceFactor + destination * destinationFactor}, with each term rounded down and the sum clamped. A
 * factor from the auxiliary buffer may be 16 bits of depth instead of an alpha, and its term is then huge or negative.
 */
public final class AlphaBlend extends Stage {
    public final Signal source, destination, result = output();
    public final Factor sourceFactor, destinationFactor;

    public AlphaBlend(Signal source, Factor sourceFactor, Signal destination, Factor destinationFactor) {
        super(source, sourceFactor.signal(), destination, destinationFactor.signal());
        this.source = source;
        this.sourceFactor = sourceFactor;
        this.destination = destination;
        this.destinationFactor = destinationFactor;
    }

    @Override
    public void run(Batch batch) {
        char[] sources = batch.values(source), sourceFactors = batch.values(sourceFactor.signal());
        char[] destinations = batch.values(destination), destinationFactors = batch.values(destinationFactor.signal());
        char[] out = batch.values(result);
        for (int i = 0; i < batch.lanes; i++) {
            int sum = ((sources[i] >> 8) * sourceFactor.weight(sourceFactors[i]) >> 8)
                    + ((destinations[i] >> 8) * destinationFactor.weight(destinationFactors[i]) >> 8);
            out[i] = (char) (Math.max(0, Math.min(sum, 255)) << 8);
        }
    }

    @Override
    public Kernel vectorForm() {
        return sourceFactor.isChannel() && destinationFactor.isChannel() ? new VectorForm() : this;
    }

    private final class VectorForm implements Kernel {
        private final short sourceFlip = sourceFactor.flip(), destinationFlip = destinationFactor.flip();

        @Override
        public void run(Batch batch) {
            char[] sources = batch.values(source), sourceFactors = batch.values(sourceFactor.signal());
            char[] destinations = batch.values(destination),
                    destinationFactors = batch.values(destinationFactor.signal());
            char[] out = batch.values(result);
            for (int i = 0, end = batch.lanes, step = batch.vectorLanes; i < end; i += step) {
                ShortVector first = ShortVector.fromCharArray(SHORTS, sourceFactors, i)
                        .lanewise(LSHR, 8)
                        .lanewise(XOR, sourceFlip)
                        .add((short) 1);
                first = first.mul(ShortVector.fromCharArray(SHORTS, sources, i).lanewise(LSHR, 8));
                ShortVector second = ShortVector.fromCharArray(SHORTS, destinationFactors, i)
                        .lanewise(LSHR, 8)
                        .lanewise(XOR, destinationFlip)
                        .add((short) 1);
                second = second.mul(
                        ShortVector.fromCharArray(SHORTS, destinations, i).lanewise(LSHR, 8));
                first.and((short) 0xFF00).lanewise(SUADD, second).intoCharArray(out, i);
            }
        }
    }
}
