package jglide.voodoo.raster.stage;

import static jglide.voodoo.raster.data.Batch.LANES;

import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Primitive;
import jglide.voodoo.raster.data.Step;
import jglide.voodoo.raster.data.TextureInput;

/**
 * Loads the texel pairs at {@link Batch#texelIndices} into {@link Batch#gathered}, one by one, which beats a gather
 * instruction. The settings are the TMU, and 1 to load the row below too.
 */
final class Gather extends SegmentStage {
    /** The length of each of the four lists of a row. */
    static final int LIST = Batch.LENGTH / 4;

    private static final int GROUPS_PER_CHUNK = LANES / 4;

    @Override
    void run(Batch batch, Step step, Primitive primitive, int start, int end) {
        if (step.settings[1] == 0) {
            gatherRow(
                    batch.texels, batch.texelIndices, batch.gathered, start * GROUPS_PER_CHUNK, end * GROUPS_PER_CHUNK);
        } else {
            int stride = TextureInput.stride(primitive.tmu(step.settings[0]).lod);

            gatherRows(
                    batch.texels,
                    batch.texelIndices,
                    batch.gathered,
                    stride,
                    start * GROUPS_PER_CHUNK,
                    end * GROUPS_PER_CHUNK);
        }
    }

    private static void gatherRow(long[] texels, int[] indices, long[] lists, int start, int end) {
        for (int group = start; group < end; group++) {
            lists[group] = texels[indices[4 * group]];
            lists[group + LIST] = texels[indices[4 * group + 1]];
            lists[group + 2 * LIST] = texels[indices[4 * group + 2]];
            lists[group + 3 * LIST] = texels[indices[4 * group + 3]];
        }
    }

    /** The mask changes no index, but spares a check; the array's length is a power of two. */
    private static void gatherRows(long[] texels, int[] indices, long[] lists, int stride, int start, int end) {
        int mask = texels.length - 1;
        for (int group = start; group < end; group++) {
            int index = indices[4 * group];
            lists[group] = texels[index];
            lists[group + 4 * LIST] = texels[(index + stride) & mask];
            index = indices[4 * group + 1];
            lists[group + LIST] = texels[index];
            lists[group + 5 * LIST] = texels[(index + stride) & mask];
            index = indices[4 * group + 2];
            lists[group + 2 * LIST] = texels[index];
            lists[group + 6 * LIST] = texels[(index + stride) & mask];
            index = indices[4 * group + 3];
            lists[group + 3 * LIST] = texels[index];
            lists[group + 7 * LIST] = texels[(index + stride) & mask];
        }
    }
}
