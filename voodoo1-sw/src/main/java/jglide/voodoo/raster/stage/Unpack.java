package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jglide.voodoo.raster.stage.Lanes.LONGS;
import static jglide.voodoo.raster.stage.Lanes.SHORT_STEP;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.LongVector;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Step;

/**
 * Outputs red, green, blue and alpha of one row of {@link Batch#gathered}, each with its right neighbour's in the low
 * byte. The setting is the row. Since lanes were dealt to four lists, this transposes blocks of 4 x 4.
 */
final class Unpack extends Stage {
    private static final int LIST = Gather.LIST;

    @Override
    public void run(Batch batch, Step step) {
        long[] lists = batch.gathered;
        int row = step.settings[0] * Batch.LENGTH;
        for (int channel = 0; channel < 4; channel++) {
            char[] out = batch.output(step, channel);
            int shift = 16 * channel, groups = step.outputs[channel] == Batch.DISCARDED ? 0 : batch.lanes() / 4;
            for (int group = 0; group < groups; group++) {
                out[4 * group] = (char) (lists[row + group] >> shift);
                out[4 * group + 1] = (char) (lists[row + group + LIST] >> shift);
                out[4 * group + 2] = (char) (lists[row + group + 2 * LIST] >> shift);
                out[4 * group + 3] = (char) (lists[row + group + 3 * LIST] >> shift);
            }
        }
    }

    @Override
    public Stage twin() {
        return new Twin();
    }

    private static final class Twin extends Stage {
        @Override
        public void run(Batch batch, Step step) {
            char[] reds = batch.output(step, 0),
                    greens = batch.output(step, 1),
                    blues = batch.output(step, 2),
                    alphas = batch.output(step, 3);
            long[] lists = batch.gathered;
            boolean withAlpha = step.outputs[3] != Batch.DISCARDED;
            int row = step.settings[0] * Batch.LENGTH;
            for (int i = 0, end = batch.lanes(), lanes = Lanes.unknown(SHORT_STEP); i < end; i += lanes) {
                int group = row + (i >> 2);
                LongVector a = LongVector.fromArray(LONGS, lists, group),
                        b = LongVector.fromArray(LONGS, lists, group + LIST);
                LongVector c = LongVector.fromArray(LONGS, lists, group + 2 * LIST),
                        d = LongVector.fromArray(LONGS, lists, group + 3 * LIST);
                IntVector evenLow = a.and(0xFFFF_FFFFL).or(c.lanewise(LSHL, 32)).reinterpretAsInts();
                IntVector oddLow = b.and(0xFFFF_FFFFL).or(d.lanewise(LSHL, 32)).reinterpretAsInts();
                IntVector evenHigh = a.lanewise(LSHR, 32).or(c.and(-1L << 32)).reinterpretAsInts();
                IntVector oddHigh = b.lanewise(LSHR, 32).or(d.and(-1L << 32)).reinterpretAsInts();
                evenLow.and(0xFFFF)
                        .or(oddLow.lanewise(LSHL, 16))
                        .reinterpretAsShorts()
                        .intoCharArray(reds, i);
                evenLow.lanewise(LSHR, 16)
                        .or(oddLow.and(-1 << 16))
                        .reinterpretAsShorts()
                        .intoCharArray(greens, i);
                evenHigh.and(0xFFFF)
                        .or(oddHigh.lanewise(LSHL, 16))
                        .reinterpretAsShorts()
                        .intoCharArray(blues, i);
                if (withAlpha) {
                    evenHigh.lanewise(LSHR, 16)
                            .or(oddHigh.and(-1 << 16))
                            .reinterpretAsShorts()
                            .intoCharArray(alphas, i);
                }
            }
        }
    }
}
