package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jglide.voodoo.raster.stage.Lanes.INTS;
import static jglide.voodoo.raster.stage.Lanes.LONGS;
import static jglide.voodoo.raster.stage.Lanes.SHORTS;
import static jglide.voodoo.raster.stage.Lanes.SHORT_STEP;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorSpecies;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Step;

/**
 * The twin of {@link Sampler}. It loads each lane's texels on their own, which beats a gather instruction, and deals them
 * in turn to lists in {@link Batch#longs}. Vectors then transpose those into channels.
 */
final class SamplerTwin extends Stage {
    /** How many lanes are dealt at a time, so that the lists stay in the first-level cache. */
    private static final int STRIP = 512;

    /** The distance between two lists. */
    private static final int LIST = STRIP / 4 + 8;

    private static final VectorMask<Long> ODD_LONGS = VectorMask.fromLong(LONGS, 0xAA);
    private static final VectorMask<Integer> ODD_INTS = VectorMask.fromLong(INTS, 0xAAAA);
    private static final VectorMask<Short> ODD_SHORTS = VectorMask.fromLong(SHORTS, 0xAAAA_AAAAL);

    @Override
    public void run(Batch batch, Step step) {
        int lanes = batch.lanes();
        // Whole groups are dealt, and what lies past the last lane may be no index.
        IntVector.zero(INTS).intoArray(batch.evenTexels, lanes >> 1);
        IntVector.zero(INTS).intoArray(batch.oddTexels, lanes >> 1);
        for (int start = 0; start < lanes; start += STRIP) {
            int end = Math.min(start + STRIP, lanes);
            if (step.settings[1] == 0) {
                dealPoints(batch, start >> 1, (end - start + 3) >> 2);
                transpose(batch, step, start, end);
            } else {
                dealSquares(batch, start >> 1, (end - start + 7) >> 3);
                filter(batch, step, start, end);
            }
        }
    }

    private static void dealPoints(Batch batch, int pair, int groups) {
        long[] texels = batch.texels, lists = batch.longs;
        int[] even = batch.evenTexels, odd = batch.oddTexels;
        for (int group = 0; group < groups; group++) {
            lists[group] = texels[even[pair + 2 * group]];
            lists[group + LIST] = texels[odd[pair + 2 * group]];
            lists[group + 2 * LIST] = texels[even[pair + 2 * group + 1]];
            lists[group + 3 * LIST] = texels[odd[pair + 2 * group + 1]];
        }
    }

    /** Deals the left and the right pair of each lane to one of eight lists. */
    private static void dealSquares(Batch batch, int pair, int groups) {
        long[] texels = batch.texels, lists = batch.longs;
        int[] even = batch.evenTexels, odd = batch.oddTexels;
        VectorSpecies<Long> square = LongVector.SPECIES_128;
        for (int group = 0; group < groups; group++) {
            LongVector.fromArray(square, texels, even[pair + 4 * group]).intoArray(lists, 2 * group);
            LongVector.fromArray(square, texels, odd[pair + 4 * group]).intoArray(lists, 2 * group + LIST);
            LongVector.fromArray(square, texels, even[pair + 4 * group + 1]).intoArray(lists, 2 * group + 2 * LIST);
            LongVector.fromArray(square, texels, odd[pair + 4 * group + 1]).intoArray(lists, 2 * group + 3 * LIST);
            LongVector.fromArray(square, texels, even[pair + 4 * group + 2]).intoArray(lists, 2 * group + 4 * LIST);
            LongVector.fromArray(square, texels, odd[pair + 4 * group + 2]).intoArray(lists, 2 * group + 5 * LIST);
            LongVector.fromArray(square, texels, even[pair + 4 * group + 3]).intoArray(lists, 2 * group + 6 * LIST);
            LongVector.fromArray(square, texels, odd[pair + 4 * group + 3]).intoArray(lists, 2 * group + 7 * LIST);
        }
    }

    private static void transpose(Batch batch, Step step, int start, int end) {
        char[] reds = batch.output(step, 0), greens = batch.output(step, 1);
        char[] blues = batch.output(step, 2), alphas = batch.output(step, 3);
        long[] lists = batch.longs;
        for (int i = start, lanes = Loops.unknown(SHORT_STEP); i < end; i += lanes) {
            int at = (i - start) >> 2;
            LongVector a = LongVector.fromArray(LONGS, lists, at), b = LongVector.fromArray(LONGS, lists, at + LIST);
            LongVector c = LongVector.fromArray(LONGS, lists, at + 2 * LIST),
                    d = LongVector.fromArray(LONGS, lists, at + 3 * LIST);
            IntVector even = a.reinterpretAsInts().blend(c.lanewise(LSHL, 32).reinterpretAsInts(), ODD_INTS);
            IntVector odd = b.reinterpretAsInts().blend(d.lanewise(LSHL, 32).reinterpretAsInts(), ODD_INTS);
            even.reinterpretAsShorts()
                    .blend(odd.lanewise(LSHL, 16).reinterpretAsShorts(), ODD_SHORTS)
                    .intoCharArray(reds, i);
            even.lanewise(LSHR, 16)
                    .reinterpretAsShorts()
                    .blend(odd.reinterpretAsShorts(), ODD_SHORTS)
                    .intoCharArray(greens, i);
            even = a.lanewise(LSHR, 32).reinterpretAsInts().blend(c.reinterpretAsInts(), ODD_INTS);
            odd = b.lanewise(LSHR, 32).reinterpretAsInts().blend(d.reinterpretAsInts(), ODD_INTS);
            even.reinterpretAsShorts()
                    .blend(odd.lanewise(LSHL, 16).reinterpretAsShorts(), ODD_SHORTS)
                    .intoCharArray(blues, i);
            even.lanewise(LSHR, 16)
                    .reinterpretAsShorts()
                    .blend(odd.reinterpretAsShorts(), ODD_SHORTS)
                    .intoCharArray(alphas, i);
        }
    }

    /** Spells out each channel. A helper might box its vectors, and a pass for each makes a frame up to a tenth slower. */
    private static void filter(Batch batch, Step step, int start, int end) {
        char[] reds = batch.output(step, 0), greens = batch.output(step, 1);
        char[] blues = batch.output(step, 2), alphas = batch.output(step, 3), weights = batch.input(step, 0);
        boolean withAlpha = step.outputs[3] != Batch.DISCARDED;
        long[] lists = batch.longs;
        for (int i = start, lanes = Loops.unknown(SHORT_STEP); i < end; i += lanes) {
            // Swap longs, then ints, then shorts between the lists.
            int at = (i - start) >> 2;
            LongVector left0 = LongVector.fromArray(LONGS, lists, at)
                    .blend(LongVector.fromArray(LONGS, lists, at + 4 * LIST - 1), ODD_LONGS);
            LongVector left1 = LongVector.fromArray(LONGS, lists, at + LIST)
                    .blend(LongVector.fromArray(LONGS, lists, at + 5 * LIST - 1), ODD_LONGS);
            LongVector left2 = LongVector.fromArray(LONGS, lists, at + 2 * LIST)
                    .blend(LongVector.fromArray(LONGS, lists, at + 6 * LIST - 1), ODD_LONGS);
            LongVector left3 = LongVector.fromArray(LONGS, lists, at + 3 * LIST)
                    .blend(LongVector.fromArray(LONGS, lists, at + 7 * LIST - 1), ODD_LONGS);
            LongVector right0 = LongVector.fromArray(LONGS, lists, at + 1)
                    .blend(LongVector.fromArray(LONGS, lists, at + 4 * LIST), ODD_LONGS);
            LongVector right1 = LongVector.fromArray(LONGS, lists, at + LIST + 1)
                    .blend(LongVector.fromArray(LONGS, lists, at + 5 * LIST), ODD_LONGS);
            LongVector right2 = LongVector.fromArray(LONGS, lists, at + 2 * LIST + 1)
                    .blend(LongVector.fromArray(LONGS, lists, at + 6 * LIST), ODD_LONGS);
            LongVector right3 = LongVector.fromArray(LONGS, lists, at + 3 * LIST + 1)
                    .blend(LongVector.fromArray(LONGS, lists, at + 7 * LIST), ODD_LONGS);

            ShortVector weight = ShortVector.fromCharArray(SHORTS, weights, i),
                    across = weight.and((short) 15),
                    down = weight.and((short) 0xF0);
            IntVector leftEvenLow =
                    left0.reinterpretAsInts().blend(left2.lanewise(LSHL, 32).reinterpretAsInts(), ODD_INTS);
            IntVector leftOddLow =
                    left1.reinterpretAsInts().blend(left3.lanewise(LSHL, 32).reinterpretAsInts(), ODD_INTS);
            IntVector rightEvenLow =
                    right0.reinterpretAsInts().blend(right2.lanewise(LSHL, 32).reinterpretAsInts(), ODD_INTS);
            IntVector rightOddLow =
                    right1.reinterpretAsInts().blend(right3.lanewise(LSHL, 32).reinterpretAsInts(), ODD_INTS);
            {
                ShortVector left = leftEvenLow
                        .reinterpretAsShorts()
                        .blend(leftOddLow.lanewise(LSHL, 16).reinterpretAsShorts(), ODD_SHORTS);
                ShortVector right = rightEvenLow
                        .reinterpretAsShorts()
                        .blend(rightOddLow.lanewise(LSHL, 16).reinterpretAsShorts(), ODD_SHORTS);
                ShortVector upper = left.lanewise(LSHR, 8), lower = left.and((short) 255);
                upper = right.lanewise(LSHR, 8)
                        .sub(upper)
                        .mul(across)
                        .lanewise(ASHR, 4)
                        .add(upper);
                lower = right.and((short) 255)
                        .sub(lower)
                        .mul(across)
                        .lanewise(ASHR, 4)
                        .add(lower);
                lower.sub(upper).mul(down).add(upper.lanewise(LSHL, 8)).intoCharArray(reds, i);
            }
            {
                ShortVector left = leftEvenLow
                        .lanewise(LSHR, 16)
                        .reinterpretAsShorts()
                        .blend(leftOddLow.reinterpretAsShorts(), ODD_SHORTS);
                ShortVector right = rightEvenLow
                        .lanewise(LSHR, 16)
                        .reinterpretAsShorts()
                        .blend(rightOddLow.reinterpretAsShorts(), ODD_SHORTS);
                ShortVector upper = left.lanewise(LSHR, 8), lower = left.and((short) 255);
                upper = right.lanewise(LSHR, 8)
                        .sub(upper)
                        .mul(across)
                        .lanewise(ASHR, 4)
                        .add(upper);
                lower = right.and((short) 255)
                        .sub(lower)
                        .mul(across)
                        .lanewise(ASHR, 4)
                        .add(lower);
                lower.sub(upper).mul(down).add(upper.lanewise(LSHL, 8)).intoCharArray(greens, i);
            }
            IntVector leftEvenHigh =
                    left0.lanewise(LSHR, 32).reinterpretAsInts().blend(left2.reinterpretAsInts(), ODD_INTS);
            IntVector leftOddHigh =
                    left1.lanewise(LSHR, 32).reinterpretAsInts().blend(left3.reinterpretAsInts(), ODD_INTS);
            IntVector rightEvenHigh =
                    right0.lanewise(LSHR, 32).reinterpretAsInts().blend(right2.reinterpretAsInts(), ODD_INTS);
            IntVector rightOddHigh =
                    right1.lanewise(LSHR, 32).reinterpretAsInts().blend(right3.reinterpretAsInts(), ODD_INTS);
            {
                ShortVector left = leftEvenHigh
                        .reinterpretAsShorts()
                        .blend(leftOddHigh.lanewise(LSHL, 16).reinterpretAsShorts(), ODD_SHORTS);
                ShortVector right = rightEvenHigh
                        .reinterpretAsShorts()
                        .blend(rightOddHigh.lanewise(LSHL, 16).reinterpretAsShorts(), ODD_SHORTS);
                ShortVector upper = left.lanewise(LSHR, 8), lower = left.and((short) 255);
                upper = right.lanewise(LSHR, 8)
                        .sub(upper)
                        .mul(across)
                        .lanewise(ASHR, 4)
                        .add(upper);
                lower = right.and((short) 255)
                        .sub(lower)
                        .mul(across)
                        .lanewise(ASHR, 4)
                        .add(lower);
                lower.sub(upper).mul(down).add(upper.lanewise(LSHL, 8)).intoCharArray(blues, i);
            }
            if (withAlpha) {
                ShortVector left = leftEvenHigh
                        .lanewise(LSHR, 16)
                        .reinterpretAsShorts()
                        .blend(leftOddHigh.reinterpretAsShorts(), ODD_SHORTS);
                ShortVector right = rightEvenHigh
                        .lanewise(LSHR, 16)
                        .reinterpretAsShorts()
                        .blend(rightOddHigh.reinterpretAsShorts(), ODD_SHORTS);
                ShortVector upper = left.lanewise(LSHR, 8), lower = left.and((short) 255);
                upper = right.lanewise(LSHR, 8)
                        .sub(upper)
                        .mul(across)
                        .lanewise(ASHR, 4)
                        .add(upper);
                lower = right.and((short) 255)
                        .sub(lower)
                        .mul(across)
                        .lanewise(ASHR, 4)
                        .add(lower);
                lower.sub(upper).mul(down).add(upper.lanewise(LSHL, 8)).intoCharArray(alphas, i);
            }
        }
    }
}
