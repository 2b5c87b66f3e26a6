package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.LSHR;
import static jglide.voodoo.raster.stage.Lanes.SHORTS;
import static jglide.voodoo.raster.stage.Lanes.SHORT_STEP;

import jdk.incubator.vector.ShortVector;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Step;

/**
 * From an entry of the fog table and {@linkplain FloatW W as a float}, outputs the fog's density: the entry's base (bits
 * 8-15) plus W's share of its 6.2 step (bits 0-7). Where a table falls that passes 255, so the setting says by what to
 * multiply it: 256, or 128 for nine bits.
 */
final class FogDensity extends Stage {
    @Override
    public void run(Batch batch, Step step) {
        char[] entries = batch.input(step, 0), ws = batch.input(step, 1), out = batch.output(step, 0);
        int scale = step.settings[0], end = batch.lanes();
        for (int i = 0; i < end; i++) {
            out[i] = (char) ((entries[i] & 255) * (ws[i] >>> 2 & 255));
        }
        for (int i = 0; i < end; i++) {
            out[i] = (char) (((entries[i] >>> 8) + (out[i] >>> 10)) * scale);
        }
    }

    @Override
    public Stage twin() {
        return new Twin();
    }

    private static final class Twin extends Stage {
        @Override
        public void run(Batch batch, Step step) {
            char[] entries = batch.input(step, 0), ws = batch.input(step, 1), out = batch.output(step, 0);
            short scale = (short) step.settings[0];
            for (int i = 0, end = batch.lanes(); i < end; i += SHORT_STEP) {
                ShortVector entry = ShortVector.fromCharArray(SHORTS, entries, i);
                ShortVector share = ShortVector.fromCharArray(SHORTS, ws, i)
                        .lanewise(LSHR, 2)
                        .and((short) 255)
                        .mul(entry.and((short) 255));
                entry.lanewise(LSHR, 8).add(share.lanewise(LSHR, 10)).mul(scale).intoCharArray(out, i);
            }
        }
    }
}
