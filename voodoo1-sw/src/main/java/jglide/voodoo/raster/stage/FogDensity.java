package jglide.voodoo.raster.stage;

import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Step;

/**
 * From {@linkplain FloatW W as a float}, outputs the fog's density: a table entry's base (bits 8-15) plus its share of
 * the entry's 6.2 step (bits 0-7). It passes 255 where a table falls.
 */
final class FogDensity implements Stage {
    @Override
    public void run(Batch batch, Step step) {
        int[] ws = batch.input(step, 0), out = batch.output(step, 0), table = batch.fogTable;
        int end = batch.fragments;
        for (int i = 0; i < end; i++) {
            out[i] = table[ws[i] >> 10];
        }
        for (int i = 0; i < end; i++) {
            out[i] = (out[i] >> 8) + ((out[i] & 255) * (ws[i] >> 2 & 255) >> 10);
        }
    }
}
