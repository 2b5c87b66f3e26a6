package jglide.voodoo.raster.output;

import jglide.voodoo.raster.batch.Batch;
import jglide.voodoo.raster.batch.Rgba;
import jglide.voodoo.raster.batch.Signal;
import jglide.voodoo.raster.batch.Stage;

/** Narrows a colour to RGB 565 without dithering. */
public final class Truncate extends Stage {
    public final Rgba color;
    public final Signal pixel = output();

    public Truncate(Rgba color) {
        super(color.red(), color.green(), color.blue());
        this.color = color;
    }

    @Override
    public void run(Batch batch) {
        char[] reds = batch.values(color.red()), greens = batch.values(color.green());
        char[] blues = batch.values(color.blue()), out = batch.values(pixel);
        for (int i = 0, end = batch.lanes; i < end; i++) {
            out[i] = (char) Dithering.pack(reds[i], greens[i], blues[i]);
        }
    }
}
