package jglide.voodoo.raster.stage;

import jglide.api.register.Field;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Pairs;
import jglide.voodoo.raster.data.Step;
import jglide.voodoo.raster.data.TextureInput;

/** The arithmetic of one texture coordinate, in sixteenths of a texel of the chosen level. */
final class Axis {
    /** Bilinear samples are taken about texel centres. */
    static final int HALF_TEXEL = 8;

    /** The reach of a coordinate that wraps. One that is clamped has none. */
    private static final int ANY = 0x7FFF;

    private Axis() {}

    static int reach(Field clamp, int textureMode) {
        return clamp.isSet(textureMode) ? 0 : ANY;
    }

    /**
     * Returns a sample's first texel in 8.4, given the start of the last. Clamping to the centres of the outer texels gives their
     * neighbours no weight, so it does not matter that a decoded texture's neighbours always wrap.
     */
    static int sample(int sixteenths, int edge, int reach) {
        return (reach == ANY ? sixteenths : Math.min(Math.max((short) sixteenths, 0), edge)) & (edge | 15);
    }

    /**
     * From the first texels that are a step's inputs, stores the index of each and, packed, the weights of its right and
     * its lower neighbour.
     */
    static void locate(Batch batch, Step step) {
        char[] ss = batch.input(step, 0), ts = batch.input(step, 1), weights = batch.output(step, 0);
        int[] sPairs = batch.inputPairs(step, 0), tPairs = batch.inputPairs(step, 1);
        for (int segment = 0, start = 0; segment < batch.segments; segment++) {
            TextureInput tmu = batch.primitive(segment).tmu(step.settings[0]);
            int end = batch.end(segment) >> 1;
            index(
                    sPairs,
                    tPairs,
                    tmu.base,
                    TextureInput.stride(tmu.lod),
                    batch.evenTexels,
                    batch.oddTexels,
                    start,
                    end);
            start = end;
        }
        for (int i = 0, lanes = batch.lanes(); i < lanes; i++) {
            weights[i] = (char) ((ts[i] & 15) << 4 | (ss[i] & 15));
        }
    }

    private static void index(int[] ss, int[] ts, int base, int stride, int[] even, int[] odd, int start, int end) {
        for (int i = start; i < end; i++) {
            int s = ss[i], t = ts[i];
            even[i] = base + (Pairs.get(t, Pairs.EVEN) >> 4) * stride + (Pairs.get(s, Pairs.EVEN) >> 4);
            odd[i] = base + (Pairs.get(t, Pairs.ODD) >> 4) * stride + (Pairs.get(s, Pairs.ODD) >> 4);
        }
    }
}
