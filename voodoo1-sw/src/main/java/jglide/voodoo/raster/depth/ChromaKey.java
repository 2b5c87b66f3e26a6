package jglide.voodoo.raster.depth;

import jglide.voodoo.raster.batch.Batch;
import jglide.voodoo.raster.batch.Rgba;
import jglide.voodoo.raster.batch.Signal;
import jglide.voodoo.raster.batch.Stage;

/** Compares a colour with the {@code chromaKey} register. */
public final class ChromaKey extends Stage {
    public final Rgba color;

    /** Its top bit is set where they are equal. */
    public final Signal failed = output();

    public ChromaKey(Rgba color) {
        super(color.red(), color.green(), color.blue());
        this.color = color;
    }

    @Override
    public void run(Batch batch) {
        char[] reds = batch.values(color.red()), greens = batch.values(color.green());
        char[] blues = batch.values(color.blue()), out = batch.values(failed);
        int key = batch.state.chromaKey, red = key >> 16 & 255, green = key >> 8 & 255, blue = key & 255;
        for (int i = 0, end = batch.lanes; i < end; i++) {
            out[i] = (char) (((reds[i] >>> 8 ^ red) | (greens[i] >>> 8 ^ green) | (blues[i] >>> 8 ^ blue)) - 1);
        }
    }
}
