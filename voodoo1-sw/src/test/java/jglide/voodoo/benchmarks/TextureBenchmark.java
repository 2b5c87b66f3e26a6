package jglide.voodoo.benchmarks;

import static jglide.api.constants.Aspect.GR_ASPECT_1x1;
import static jglide.api.constants.LevelMask.GR_MIPMAPLEVELMASK_BOTH;
import static jglide.api.constants.Lod.GR_LOD_256;
import static jglide.api.constants.TextureFormat.GR_TEXFMT_P_8;
import static jglide.api.constants.TextureFormat.GR_TEXFMT_RGB_565;
import static jglide.api.constants.Tmu.GR_TMU0;

import java.util.concurrent.TimeUnit;
import jglide.api.TexInfo;
import jglide.api.Vertex;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;

/** Times the download of a 256 x 256 texture that has changed, alone and with the decoding that its first use needs. */
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class TextureBenchmark extends OpenWindow {
    @Param({"8", "16"})
    public int bits;

    private final byte[] texels = noise(2 * 256 * 256);
    private final Vertex[] corners = triangle(4);
    private TexInfo texture;

    @Override
    void prepare() {
        texture = new TexInfo(
                GR_LOD_256, GR_LOD_256, GR_ASPECT_1x1, bits == 8 ? GR_TEXFMT_P_8 : GR_TEXFMT_RGB_565, texels);
        showTexture(texture);
    }

    @Benchmark
    public void download() {
        for (int i = 0; i < texels.length; i += 256) {
            texels[i]++;
        }
        glide.grTexDownloadMipMap(GR_TMU0, 0, GR_MIPMAPLEVELMASK_BOTH, texture);
    }

    @Benchmark
    public void downloadAndUse() {
        download();
        glide.grDrawTriangle(corners[0], corners[1], corners[2]);
    }
}
