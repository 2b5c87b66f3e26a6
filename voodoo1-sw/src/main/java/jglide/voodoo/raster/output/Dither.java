package jglide.voodoo.raster.output;

import static jdk.incubator.vector.VectorOperators.LSHR;
import static jglide.voodoo.raster.batch.Vectors.SHORTS;

import jdk.incubator.vector.ShortVector;
import jglide.voodoo.raster.batch.Batch;
import jglide.voodoo.raster.batch.Kernel;
import jglide.voodoo.raster.batch.Rgba;
import jglide.voodoo.raster.batch.Signal;
import jglide.voodoo.raster.batch.Stage;

/** Narrows a colour to RGB 565 with dithering. */
public final class Dither extends Stage {
    public final Rgba color;
    public final Signal entry, pixel = output();

    /** Takes the output of a {@link DitherMatrix}. */
    public Dither(Rgba color, Signal entry) {
        super(color.red(), color.green(), color.blue(), entry);
        this.color = color;
        this.entry = entry;
    }

    @Override
    public void run(Batch batch) {
        char[] reds = batch.values(color.red()), greens = batch.values(color.green());
        char[] blues = batch.values(color.blue()), entries = batch.values(entry), out = batch.values(pixel);
        for (int i = 0; i < batch.lanes; i++) {
            out[i] = (char) Dithering.dither(reds[i] >> 8, greens[i] >> 8, blues[i] >> 8, entries[i]);
        }
    }

    @Override
    public Kernel vectorForm() {
        return new VectorForm();
    }

    private final class VectorForm implements Kernel {
        @Override
        public void run(Batch batch) {
            char[] reds = batch.values(color.red()), greens = batch.values(color.green());
            char[] blues = batch.values(color.blue()), entries = batch.values(entry), out = batch.values(pixel);
            for (int i = 0, end = batch.lanes, step = batch.vectorLanes; i < end; i += step) {
                ShortVector bias = ShortVector.fromCharArray(SHORTS, entries, i).add((short) 120);
                ShortVector r = ShortVector.fromCharArray(SHORTS, reds, i).lanewise(LSHR, 8);
                ShortVector g = ShortVector.fromCharArray(SHORTS, greens, i).lanewise(LSHR, 8);
                ShortVector b = ShortVector.fromCharArray(SHORTS, blues, i).lanewise(LSHR, 8);
                r = r.mul((short) 248).add(r.and((short) 0x80)).add(bias);
                g = g.mul((short) 252).add(g.and((short) 0xC0)).add(bias.lanewise(LSHR, 1));
                b = b.mul((short) 248).add(b.and((short) 0x80)).add(bias);
                r.and((short) 0xF800)
                        .or(g.lanewise(LSHR, 5).and((short) 0x7E0))
                        .or(b.lanewise(LSHR, 11))
                        .intoCharArray(out, i);
            }
        }
    }
}
