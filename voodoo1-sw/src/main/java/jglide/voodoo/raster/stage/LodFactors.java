package jglide.voodoo.raster.stage;

import jglide.api.register.TextureDetail;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Primitive;
import jglide.voodoo.raster.data.Step;

/**
 * From the LODs of the TMU that the setting names, outputs two combine factors: the weight of a detail texture, which
 * grows as it nears, and the LOD's fraction.
 */
final class LodFactors extends SegmentStage {
    @Override
    void run(Batch batch, Step step, Primitive primitive, int start, int end) {
        char[] details = batch.output(step, 0), fractions = batch.output(step, 1);
        char[] lods = batch.input(step, 0);
        int detail = primitive.tmu(step.settings[0]).detail, bias = TextureDetail.BIAS.getSigned(detail) << 8;
        int scale = TextureDetail.SCALE.get(detail), most = TextureDetail.MAX.get(detail) << 8;
        for (int i = start; i < end && step.outputs[0] != Batch.DISCARDED; i++) {
            details[i] = (char) Math.min(Math.max(bias - (lods[i] & LevelOfDetail.LOD_MASK), 0) << scale, most);
        }
        for (int i = start; i < end && step.outputs[1] != Batch.DISCARDED; i++) {
            fractions[i] = (char) (lods[i] << 8);
        }
    }
}
