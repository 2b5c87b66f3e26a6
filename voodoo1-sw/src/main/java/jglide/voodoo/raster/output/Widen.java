package jglide.voodoo.raster.output;

import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;
import static jglide.voodoo.raster.batch.Vectors.SHORTS;

import jdk.incubator.vector.ShortVector;
import jglide.voodoo.raster.batch.Batch;
import jglide.voodoo.raster.batch.Kernel;
import jglide.voodoo.raster.batch.Signal;
import jglide.voodoo.raster.batch.Stage;

/** Widens stored RGB 565 to three channels. */
public final class Widen extends Stage {
    /** What goes below a field's own bits. */
    public enum LowBits {
        ZEROS,
        /** The field's high bits again. */
        REPEATED,
        /** 15 less the dither value, in sixteenths of the field's step, which undoes dithering. */
        UNDITHERED
    }

    public final Signal pixel, dither, red = output(), green = output(), blue = output();
    public final LowBits lowBits;

    /** The bits of a channel that repeat its high ones, and the bits of the dither value to subtract. */
    private final short repeated, subtracted;

    public Widen(Signal pixel, LowBits lowBits, Signal dither) {
        super(pixel, dither);
        this.pixel = pixel;
        this.lowBits = lowBits;
        this.dither = dither;
        repeated = (short) (lowBits == LowBits.REPEATED ? 0x700 : 0);
        subtracted = (short) (lowBits == LowBits.UNDITHERED ? 15 << Dithering.SHIFT : 0);
    }

    @Override
    public void run(Batch batch) {
        char[] pixels = batch.values(pixel), dithers = batch.values(dither);
        char[] reds = batch.values(red), greens = batch.values(green), blues = batch.values(blue);
        for (int i = 0; i < batch.lanes; i++) {
            int rgb = pixels[i], undo = ~dithers[i] & subtracted;
            reds[i] = (char) ((rgb & 0xF800) | (rgb >> 5 & repeated) | undo);
            greens[i] = (char) ((rgb << 5 & 0xFC00) | (rgb >> 1 & repeated >> 1) | undo >> 1);
            blues[i] = (char) (rgb << 11 | (rgb << 6 & repeated) | undo);
        }
    }

    @Override
    public Kernel vectorForm() {
        return new VectorForm();
    }

    private final class VectorForm implements Kernel {
        @Override
        public void run(Batch batch) {
            char[] pixels = batch.values(pixel), dithers = batch.values(dither);
            char[] reds = batch.values(red), greens = batch.values(green), blues = batch.values(blue);
            for (int i = 0, end = batch.lanes, step = batch.vectorLanes; i < end; i += step) {
                ShortVector rgb = ShortVector.fromCharArray(SHORTS, pixels, i);
                ShortVector undo = ShortVector.fromCharArray(SHORTS, dithers, i)
                        .and(subtracted)
                        .lanewise(XOR, subtracted);
                rgb.and((short) 0xF800)
                        .or(rgb.lanewise(LSHR, 5).and(repeated))
                        .or(undo)
                        .intoCharArray(reds, i);
                ShortVector lowGreen = rgb.and(repeated).or(undo).lanewise(LSHR, 1);
                rgb.lanewise(LSHL, 5).and((short) 0xFC00).or(lowGreen).intoCharArray(greens, i);
                rgb.lanewise(LSHL, 11)
                        .or(rgb.lanewise(LSHL, 6).and(repeated))
                        .or(undo)
                        .intoCharArray(blues, i);
            }
        }
    }
}
