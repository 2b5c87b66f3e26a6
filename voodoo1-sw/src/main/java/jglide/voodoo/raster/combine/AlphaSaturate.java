package jglide.voodoo.raster.combine;

import jglide.voodoo.raster.batch.Batch;
import jglide.voodoo.raster.batch.Signal;
import jglide.voodoo.raster.batch.Stage;

/** The blend factor {@code min(source alpha, 256 - stored alpha)}, as a number to take from 256. */
public final class AlphaSaturate extends Stage {
    private final Signal sourceAlpha, stored, complement = output();

    /** Takes all 16 bits of the auxiliary buffer. */
    public AlphaSaturate(Signal sourceAlpha, Signal stored) {
        super(sourceAlpha, stored);
        this.sourceAlpha = sourceAlpha;
        this.stored = stored;
    }

    public Factor factor() {
        return new Factor(complement, 0, true);
    }

    @Override
    public void run(Batch batch) {
        char[] alphas = batch.values(sourceAlpha), storedAlphas = batch.values(stored), out = batch.values(complement);
        for (int i = 0; i < batch.lanes; i++) {
            out[i] = (char) (255 - Math.min(alphas[i] >> 8, 256 - storedAlphas[i]));
        }
    }
}
