package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jglide.voodoo.raster.data.Batch.LANES;
import static jglide.voodoo.raster.stage.Lanes.LONGS;
import static jglide.voodoo.raster.stage.Lanes.SHORT_STEP;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.LongVector;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Primitive;
import jglide.voodoo.raster.data.Step;
import jglide.voodoo.raster.data.TextureInput;

/**
 * Outputs red, green, blue and alpha of the texels at {@link Batch#texelIndices}, each with its right neighbour's in the
 * low byte; and then the same of the row below. The settings are the TMU, and 1 if that row is needed.
 */
final class Fetch extends SegmentStage {
    private static final int CHANNELS = 4;

    @Override
    void run(Batch batch, Step step, Primitive primitive, int start, int end) {
        for (int row = 0; row <= step.settings[1]; row++) {
            fetchRow(batch, step, row * CHANNELS, row * stride(step, primitive), start * LANES, end * LANES);
        }
    }

    private static void fetchRow(Batch batch, Step step, int first, int offset, int start, int end) {
        char[] reds = batch.output(step, first), greens = batch.output(step, first + 1);
        char[] blues = batch.output(step, first + 2), alphas = batch.output(step, first + 3);
        int[] indices = batch.texelIndices;
        long[] texels = batch.texels;
        for (int i = start; i < end; i++) {
            long pair = texels[indices[i] + offset];
            reds[i] = (char) pair;
            greens[i] = (char) (pair >> 16);
            blues[i] = (char) (pair >> 32);
            alphas[i] = (char) (pair >> 48);
        }
    }

    private static int stride(Step step, Primitive primitive) {
        return TextureInput.stride(primitive.tmu(step.settings[0]).lod);
    }

    @Override
    public Stage twin() {
        return new Twin();
    }

    /**
     * Loads texels one by one, which beats a gather instruction, and deals each row's in turn to four lists in {@link
     * Batch#longs}. Vectors then transpose those in blocks of 4 x 4.
     */
    private static final class Twin extends Stage {
        private static final int LIST = Batch.LENGTH / 4, GROUPS_PER_CHUNK = LANES / 4;

        @Override
        public void run(Batch batch, Step step) {
            if (step.settings[1] == 0) {
                deal(batch.texels, batch.texelIndices, batch.longs, batch.chunkCount * GROUPS_PER_CHUNK);
            } else {
                dealTwoRows(batch, step);
            }
            for (int row = 0; row <= step.settings[1]; row++) {
                transpose(batch, step, row);
            }
        }

        private static void deal(long[] texels, int[] indices, long[] lists, int end) {
            for (int group = 0; group < end; group++) {
                lists[group] = texels[indices[4 * group]];
                lists[group + LIST] = texels[indices[4 * group + 1]];
                lists[group + 2 * LIST] = texels[indices[4 * group + 2]];
                lists[group + 3 * LIST] = texels[indices[4 * group + 3]];
            }
        }

        /** Takes all neighbouring segments of one stride together. */
        private static void dealTwoRows(Batch batch, Step step) {
            int start = 0, stride = stride(step, batch.primitive(0));
            for (int segment = 1; segment <= batch.segments; segment++) {
                int next = segment < batch.segments ? stride(step, batch.primitive(segment)) : 0;
                if (next != stride) {
                    int end = batch.segmentEnds[segment - 1] * GROUPS_PER_CHUNK;
                    dealTwoRows(batch.texels, batch.texelIndices, batch.longs, stride, start, end);
                    start = end;
                    stride = next;
                }
            }
        }

        /** The mask changes no index, but spares a check; the array's length is a power of two. */
        private static void dealTwoRows(long[] texels, int[] indices, long[] lists, int stride, int start, int end) {
            int mask = texels.length - 1;
            for (int group = start; group < end; group++) {
                int a = indices[4 * group] & mask;
                lists[group] = texels[a];
                lists[group + 4 * LIST] = texels[(a + stride) & mask];
                int b = indices[4 * group + 1] & mask;
                lists[group + LIST] = texels[b];
                lists[group + 5 * LIST] = texels[(b + stride) & mask];
                int c = indices[4 * group + 2] & mask;
                lists[group + 2 * LIST] = texels[c];
                lists[group + 6 * LIST] = texels[(c + stride) & mask];
                int d = indices[4 * group + 3] & mask;
                lists[group + 3 * LIST] = texels[d];
                lists[group + 7 * LIST] = texels[(d + stride) & mask];
            }
        }

        private static void transpose(Batch batch, Step step, int row) {
            int first = row * CHANNELS;
            char[] reds = batch.output(step, first), greens = batch.output(step, first + 1);
            char[] blues = batch.output(step, first + 2), alphas = batch.output(step, first + 3);
            long[] lists = batch.longs;
            boolean withAlpha = step.outputs[first + 3] != Batch.DISCARDED;
            for (int i = 0, end = batch.lanes(), lanes = Lanes.unknown(SHORT_STEP); i < end; i += lanes) {
                int group = row * Batch.LENGTH + (i >> 2);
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
