package jglide.voodoo.raster.fog;

import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jglide.voodoo.raster.batch.Vectors.SHORTS;

import jdk.incubator.vector.ShortVector;
import jglide.voodoo.raster.batch.Batch;
import jglide.voodoo.raster.batch.Kernel;
import jglide.voodoo.raster.batch.Signal;
import jglide.voodoo.raster.batch.Stage;

/** Interpolates the fog table: an entry's density, plus the share of its 6.2 step that W's next eight bits give. */
public final class FogDensity extends Stage {
    public final Signal entry, w, density = output();

    /** The density's lowest bit in its signal. */
    public final int shift;

    public FogDensity(Signal entry, Signal w, boolean hasNineBits) {
        super(entry, w);
        this.entry = entry;
        this.w = w;
        shift = hasNineBits ? 7 : 8;
    }

    /** Returns whether the density can pass 255 in some entry of a table. */
    public static boolean needsNineBits(char[] table) {
        int densities = 0;
        for (char entry : table) {
            densities |= interpolate(entry, 0xFFFF);
        }
        return densities > 255;
    }

    private static int interpolate(int entry, int w) {
        return (entry >> 8) + ((entry & 255) * (w >> 2 & 255) >> 10);
    }

    @Override
    public void run(Batch batch) {
        char[] entries = batch.values(entry), ws = batch.values(w), out = batch.values(density);
        for (int i = 0; i < batch.lanes; i++) {
            out[i] = (char) (interpolate(entries[i], ws[i]) << shift);
        }
    }

    @Override
    public Kernel vectorForm() {
        return new VectorForm();
    }

    private final class VectorForm implements Kernel {
        @Override
        public void run(Batch batch) {
            char[] entries = batch.values(entry), ws = batch.values(w), out = batch.values(density);
            for (int i = 0, end = batch.lanes, step = batch.vectorLanes; i < end; i += step) {
                ShortVector both = ShortVector.fromCharArray(SHORTS, entries, i);
                ShortVector fraction = ShortVector.fromCharArray(SHORTS, ws, i)
                        .lanewise(LSHR, 2)
                        .and((short) 255);
                ShortVector share = both.and((short) 255).mul(fraction).lanewise(LSHR, 10);
                both.lanewise(LSHR, 8).add(share).lanewise(LSHL, shift).intoCharArray(out, i);
            }
        }
    }
}
