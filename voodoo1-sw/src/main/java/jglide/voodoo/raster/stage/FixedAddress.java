package jglide.voodoo.raster.stage;

import static jdk.incubator.vector.VectorOperators.I2S;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jglide.voodoo.raster.data.Batch.LANES;
import static jglide.voodoo.raster.stage.Lanes.CHUNK_SHORTS;
import static jglide.voodoo.raster.stage.Lanes.INTS;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Primitive;
import jglide.voodoo.raster.data.Step;
import jglide.voodoo.raster.data.TextureInput;

/**
 * From the coordinates of a TMU (the setting) with one level and one filter, fills {@link Batch#texelIndices} and
 * outputs the bilinear weights.
 */
final class FixedAddress extends SegmentStage {
    @Override
    void run(Batch batch, Step step, Primitive primitive, int start, int end) {
        TextureInput tmu = primitive.tmu(step.settings[0]);
        int[] coordinates = batch.coordinates;
        int half = half(tmu),
                edges = Axis.edges(tmu.lod, TextureInput.firstLevel(tmu.lod)),
                reaches = Axis.reaches(tmu.mode);
        int edgeS = edges & 0xFFFF, edgeT = edges >> 16, reachS = reaches & 0xFFFF, reachT = reaches >> 16;
        for (int i = start * LANES; i < end * LANES; i++) {
            int s = Axis.sample((coordinates[i] << 16 >> 16) - half, edgeS, reachS);
            coordinates[i] = Axis.sample((coordinates[i] >> 16) - half, edgeT, reachT) << 16 | s;
        }
        Axis.locate(
                coordinates,
                tmu.base,
                TextureInput.stride(tmu.lod),
                batch.texelIndices,
                batch.output(step, 0),
                start * LANES,
                end * LANES);
    }

    private static int half(TextureInput tmu) {
        return TextureInput.isBilinearAtFixedLod(tmu.mode, tmu.lod) ? Axis.HALF_TEXEL : 0;
    }

    @Override
    public Stage twin() {
        return Lanes.HOLD_A_CHUNK ? new Twin() : this;
    }

    /** Works on S and T side by side, in 16-bit lanes. */
    private static final class Twin extends SegmentStage {
        @Override
        void run(Batch batch, Step step, Primitive primitive, int start, int end) {
            TextureInput tmu = primitive.tmu(step.settings[0]);
            int[] coordinates = batch.coordinates, indices = batch.texelIndices;
            char[] weights = batch.output(step, 0);
            int edges = Axis.edges(tmu.lod, TextureInput.firstLevel(tmu.lod)),
                    reaches = Axis.reaches(tmu.mode),
                    base = tmu.base;
            boolean clamps = reaches != 0x7FFF_7FFF;
            short half = (short) half(tmu);
            ShortVector least =
                    IntVector.broadcast(INTS, reaches << 1 & 0x8000_8000).reinterpretAsShorts();
            ShortVector most = IntVector.broadcast(INTS, edges | reaches).reinterpretAsShorts();
            ShortVector steps = IntVector.broadcast(INTS, TextureInput.stride(tmu.lod) << 16 | 1)
                    .reinterpretAsShorts();
            for (int i = start * LANES, lanes = Lanes.unknown(LANES); i < end * LANES; i += lanes) {
                ShortVector centred = IntVector.fromArray(INTS, coordinates, i)
                        .reinterpretAsShorts()
                        .sub(half);
                IntVector both = (clamps ? centred.max(least).min(most) : centred).reinterpretAsInts();
                IntVector offsets = both.and(edges)
                        .lanewise(LSHR, 4)
                        .reinterpretAsShorts()
                        .mul(steps)
                        .reinterpretAsInts();
                offsets.lanewise(LSHR, 16).add(offsets.and(0xFFFF)).add(base).intoArray(indices, i);
                IntVector fractions = both.and(15 * Axis.BOTH);
                ((ShortVector) fractions.or(fractions.lanewise(LSHR, 12)).convertShape(I2S, CHUNK_SHORTS, 0))
                        .intoCharArray(weights, i);
            }
        }
    }
}
