package jglide.voodoo.raster.texture;

import jglide.voodoo.raster.batch.Batch;
import jglide.voodoo.raster.batch.Kernel;
import jglide.voodoo.raster.batch.Rgba;
import jglide.voodoo.raster.batch.Signal;
import jglide.voodoo.raster.batch.Stage;
import jglide.voodoo.raster.batch.Texturing;

/**
 * Fetches the texels that a {@link TexelAddress} has found, and filters them: along both rows and then from row to row,
 * rounding down each time. A point sample has weights of zero.
 */
public final class Sample extends Stage {
    private static final long LOW_BYTES = 0x00FF_00FF_00FF_00FFL;

    public final int tmu;
    public final Signal weights;
    public final Rgba color = new Rgba(output(), output(), output(), output());

    /** Whether any weight can be more than zero. */
    public final boolean filters;

    public Sample(TexelAddress address, boolean filters) {
        super(address.weights);
        tmu = address.tmu;
        weights = address.weights;
        this.filters = filters;
    }

    /** Works on the four channels side by side. A borrow between them is paid back, since no result is negative. */
    @Override
    public void run(Batch batch) {
        Texturing texturing = batch.texturing;
        char[] shares = batch.values(weights), reds = batch.values(color.red()), greens = batch.values(color.green());
        char[] blues = batch.values(color.blue()), alphas = batch.values(color.alpha());
        for (int i = 0; i < batch.lanes; i++) {
            int index = (i % 2 == 0 ? texturing.evenTexels : texturing.oddTexels)[i >> 1];
            long left = texturing.texels[index], right = texturing.texels[index + 1];
            long upper = across(left >>> 8, right >>> 8, shares[i] & 15), lower = across(left, right, shares[i] & 15);
            long sample = (upper << 8) + (lower - upper) * (shares[i] & 0xF0);
            reds[i] = (char) sample;
            greens[i] = (char) (sample >> 16);
            blues[i] = (char) (sample >> 32);
            alphas[i] = (char) (sample >> 48);
        }
    }

    private static long across(long left, long right, int weight) {
        return (((left & LOW_BYTES) << 4) + ((right & LOW_BYTES) - (left & LOW_BYTES)) * weight) >>> 4 & LOW_BYTES;
    }

    @Override
    public Kernel vectorForm() {
        return new VectorSample(this);
    }
}
