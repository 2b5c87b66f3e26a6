package jglide.voodoo.raster.stage;

import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Primitive;
import jglide.voodoo.raster.data.Step;
import jglide.voodoo.register.TextureDetail;

/** From the LOD of the TMU that the setting names, outputs the weight of a detail texture, which grows as it nears. */
final class DetailFactor implements SegmentStage {
    @Override
    public void run(Batch batch, Step step, Primitive primitive, int start, int end) {
        int[] lods = batch.input(step, 0), out = batch.output(step, 0);
        int detail = primitive.tmu(step.settings[0]).detail;
        int bias = TextureDetail.BIAS.getSigned(detail) << 8;
        int scale = TextureDetail.SCALE.get(detail), most = TextureDetail.MAX.get(detail);
        for (int i = start; i < end; i++) {
            out[i] = Math.min(Math.max(bias - lods[i], 0) << scale >> 8, most);
        }
    }
}
