package jglide.voodoo.raster.texture;

import jglide.api.register.TextureDetail;
import jglide.voodoo.raster.batch.Batch;
import jglide.voodoo.raster.batch.Signal;
import jglide.voodoo.raster.batch.Stage;

/** Makes a combine factor of the LOD: its fraction, or the weight of a detail texture, which grows as it nears. */
public final class LodFactor extends Stage {
    public final int tmu;
    public final boolean isDetail;
    public final Signal lod, factor = output();

    public LodFactor(int tmu, Signal lod, boolean isDetail) {
        super(lod);
        this.tmu = tmu;
        this.lod = lod;
        this.isDetail = isDetail;
    }

    @Override
    public void run(Batch batch) {
        char[] lods = batch.values(lod), out = batch.values(factor);
        for (int segment = 0, i = 0; segment < batch.segments; segment++) {
            int tDetail = batch.primitive(segment).tmu(tmu).tDetail, bias = TextureDetail.BIAS.getSigned(tDetail) << 8;
            int scale = TextureDetail.SCALE.get(tDetail), most = TextureDetail.MAX.get(tDetail) << 8;
            for (int end = batch.end(segment); i < end; i++) {
                out[i] = (char) (isDetail ? Math.min(Math.max(bias - lods[i], 0) << scale, most) : lods[i] << 8);
            }
        }
    }
}
