package jglide.voodoo.raster.texture;

import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.BITWISE_BLEND;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jglide.voodoo.raster.batch.Vectors.HIGH_HALF;
import static jglide.voodoo.raster.batch.Vectors.LONGS;
import static jglide.voodoo.raster.batch.Vectors.SHORTS;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorSpecies;
import jglide.voodoo.raster.batch.Batch;
import jglide.voodoo.raster.batch.Kernel;

/**
 * The vector form of {@link Sample}. It fetches each lane's texels with one load, which beats a gather instruction, and
 * deals them in turn to eight lists. Shifts and blends can then sort them into lanes, at any width of vector.
 */
final class VectorSample implements Kernel {
    /** How many lanes are dealt at a time, so that the lists stay in the first-level cache. */
    private static final int STRIP = 512;

    /** The distance between two lists. */
    private static final int LIST = STRIP / 4 + 8;

    private static final VectorSpecies<Long> SQUARE = LongVector.SPECIES_128;
    private static final LongVector ODD_LONGS =
            LongVector.zero(LONGS).addIndex(1).and(1).neg();
    private static final int STEP = LONGS.length();
    private static final long LOW_INT = 0xFFFF_FFFFL;
    private static final short BYTE = 0xFF;

    private final Sample stage;

    VectorSample(Sample stage) {
        this.stage = stage;
    }

    @Override
    public void run(Batch batch) {
        for (int start = 0; start < batch.lanes; start += STRIP) {
            int end = Math.min(start + STRIP, batch.lanes);
            deal(batch, start, end);
            filter(batch, start, end);
        }
    }

    @Override
    public void idle(Batch empty) {
        deal(empty, 0, 0);
        filter(empty, 0, 0);
    }

    /** This is long enough for the JIT not to inline it, which would halve its speed. */
    private static void deal(Batch batch, int start, int end) {
        long[] texels = batch.texturing.texels, lists = batch.texturing.lists;
        int[] even = batch.texturing.evenTexels, odd = batch.texturing.oddTexels;
        // Whole groups of eight are dealt, and what lies past the last lane may be no index.
        int past = batch.lanes >> 1, firstPair = start >> 1, groups = (end - start + 7) >> 3;
        even[past] = even[past + 1] = even[past + 2] = 0;
        odd[past] = odd[past + 1] = odd[past + 2] = 0;
        for (int group = 0; group < groups; group++) {
            int pair = firstPair + 4 * group, at = 2 * group;
            LongVector.fromArray(SQUARE, texels, even[pair]).intoArray(lists, at);
            LongVector.fromArray(SQUARE, texels, odd[pair]).intoArray(lists, at + LIST);
            LongVector.fromArray(SQUARE, texels, even[pair + 1]).intoArray(lists, at + 2 * LIST);
            LongVector.fromArray(SQUARE, texels, odd[pair + 1]).intoArray(lists, at + 3 * LIST);
            LongVector.fromArray(SQUARE, texels, even[pair + 2]).intoArray(lists, at + 4 * LIST);
            LongVector.fromArray(SQUARE, texels, odd[pair + 2]).intoArray(lists, at + 5 * LIST);
            LongVector.fromArray(SQUARE, texels, even[pair + 3]).intoArray(lists, at + 6 * LIST);
            LongVector.fromArray(SQUARE, texels, odd[pair + 3]).intoArray(lists, at + 7 * LIST);
        }
    }

    /** Spells out each channel. A helper might box its vectors, and a pass for each makes a frame a tenth slower. */
    private void filter(Batch batch, int start, int end) {
        char[] reds = batch.values(stage.color.red()), greens = batch.values(stage.color.green());
        char[] blues = batch.values(stage.color.blue()), alphas = batch.values(stage.color.alpha());
        char[] weights = batch.values(stage.weights);
        long[] lists = batch.texturing.lists;
        boolean hasAlpha = stage.color.alpha().isUsed();
        for (int at = 0, last = (end - start + 3) >> 2; at < last; at += STEP) {
            int i = start + 4 * at;
            ShortVector weight = ShortVector.fromCharArray(SHORTS, weights, i);
            ShortVector across = weight.and((short) 15), down = weight.and((short) 0xF0);
            // Exchange longs between the lists, then ints, and then shorts.
            LongVector left0 = LongVector.fromArray(LONGS, lists, at)
                    .lanewise(BITWISE_BLEND, LongVector.fromArray(LONGS, lists, at + 4 * LIST - 1), ODD_LONGS);
            LongVector left1 = LongVector.fromArray(LONGS, lists, at + LIST)
                    .lanewise(BITWISE_BLEND, LongVector.fromArray(LONGS, lists, at + 5 * LIST - 1), ODD_LONGS);
            LongVector left2 = LongVector.fromArray(LONGS, lists, at + 2 * LIST)
                    .lanewise(BITWISE_BLEND, LongVector.fromArray(LONGS, lists, at + 6 * LIST - 1), ODD_LONGS);
            LongVector left3 = LongVector.fromArray(LONGS, lists, at + 3 * LIST)
                    .lanewise(BITWISE_BLEND, LongVector.fromArray(LONGS, lists, at + 7 * LIST - 1), ODD_LONGS);
            LongVector right0 = LongVector.fromArray(LONGS, lists, at + 1)
                    .lanewise(BITWISE_BLEND, LongVector.fromArray(LONGS, lists, at + 4 * LIST), ODD_LONGS);
            LongVector right1 = LongVector.fromArray(LONGS, lists, at + LIST + 1)
                    .lanewise(BITWISE_BLEND, LongVector.fromArray(LONGS, lists, at + 5 * LIST), ODD_LONGS);
            LongVector right2 = LongVector.fromArray(LONGS, lists, at + 2 * LIST + 1)
                    .lanewise(BITWISE_BLEND, LongVector.fromArray(LONGS, lists, at + 6 * LIST), ODD_LONGS);
            LongVector right3 = LongVector.fromArray(LONGS, lists, at + 3 * LIST + 1)
                    .lanewise(BITWISE_BLEND, LongVector.fromArray(LONGS, lists, at + 7 * LIST), ODD_LONGS);

            IntVector leftEven = left0.and(LOW_INT).or(left2.lanewise(LSHL, 32)).reinterpretAsInts();
            IntVector leftOdd = left1.and(LOW_INT).or(left3.lanewise(LSHL, 32)).reinterpretAsInts();
            IntVector rightEven =
                    right0.and(LOW_INT).or(right2.lanewise(LSHL, 32)).reinterpretAsInts();
            IntVector rightOdd =
                    right1.and(LOW_INT).or(right3.lanewise(LSHL, 32)).reinterpretAsInts();
            ShortVector left =
                    leftEven.and(0xFFFF).or(leftOdd.lanewise(LSHL, 16)).reinterpretAsShorts();
            ShortVector right =
                    rightEven.and(0xFFFF).or(rightOdd.lanewise(LSHL, 16)).reinterpretAsShorts();
            ShortVector upper = left.lanewise(LSHR, 8);
            ShortVector lower = left.and(BYTE);
            upper = right.lanewise(LSHR, 8)
                    .sub(upper)
                    .mul(across)
                    .lanewise(ASHR, 4)
                    .add(upper);
            lower = right.and(BYTE).sub(lower).mul(across).lanewise(ASHR, 4).add(lower);
            lower.sub(upper).mul(down).add(upper.lanewise(LSHL, 8)).intoCharArray(reds, i);

            left = leftEven.lanewise(LSHR, 16).or(leftOdd.and(HIGH_HALF)).reinterpretAsShorts();
            right = rightEven.lanewise(LSHR, 16).or(rightOdd.and(HIGH_HALF)).reinterpretAsShorts();
            upper = left.lanewise(LSHR, 8);
            lower = left.and(BYTE);
            upper = right.lanewise(LSHR, 8)
                    .sub(upper)
                    .mul(across)
                    .lanewise(ASHR, 4)
                    .add(upper);
            lower = right.and(BYTE).sub(lower).mul(across).lanewise(ASHR, 4).add(lower);
            lower.sub(upper).mul(down).add(upper.lanewise(LSHL, 8)).intoCharArray(greens, i);

            leftEven = left0.lanewise(LSHR, 32).or(left2.and(~LOW_INT)).reinterpretAsInts();
            leftOdd = left1.lanewise(LSHR, 32).or(left3.and(~LOW_INT)).reinterpretAsInts();
            rightEven = right0.lanewise(LSHR, 32).or(right2.and(~LOW_INT)).reinterpretAsInts();
            rightOdd = right1.lanewise(LSHR, 32).or(right3.and(~LOW_INT)).reinterpretAsInts();
            left = leftEven.and(0xFFFF).or(leftOdd.lanewise(LSHL, 16)).reinterpretAsShorts();
            right = rightEven.and(0xFFFF).or(rightOdd.lanewise(LSHL, 16)).reinterpretAsShorts();
            upper = left.lanewise(LSHR, 8);
            lower = left.and(BYTE);
            upper = right.lanewise(LSHR, 8)
                    .sub(upper)
                    .mul(across)
                    .lanewise(ASHR, 4)
                    .add(upper);
            lower = right.and(BYTE).sub(lower).mul(across).lanewise(ASHR, 4).add(lower);
            lower.sub(upper).mul(down).add(upper.lanewise(LSHL, 8)).intoCharArray(blues, i);

            if (hasAlpha) {
                left = leftEven.lanewise(LSHR, 16).or(leftOdd.and(HIGH_HALF)).reinterpretAsShorts();
                right = rightEven.lanewise(LSHR, 16).or(rightOdd.and(HIGH_HALF)).reinterpretAsShorts();
                upper = left.lanewise(LSHR, 8);
                lower = left.and(BYTE);
                upper = right.lanewise(LSHR, 8)
                        .sub(upper)
                        .mul(across)
                        .lanewise(ASHR, 4)
                        .add(upper);
                lower = right.and(BYTE).sub(lower).mul(across).lanewise(ASHR, 4).add(lower);
                lower.sub(upper).mul(down).add(upper.lanewise(LSHL, 8)).intoCharArray(alphas, i);
            }
        }
    }
}
