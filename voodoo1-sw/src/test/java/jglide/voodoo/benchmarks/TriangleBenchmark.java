package jglide.voodoo.benchmarks;

import static jglide.api.constants.Aspect.GR_ASPECT_1x1;
import static jglide.api.constants.Lod.GR_LOD_64;
import static jglide.api.constants.TextureFormat.GR_TEXFMT_RGB_565;

import java.util.concurrent.TimeUnit;
import jglide.api.TexInfo;
import jglide.api.Vertex;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;

/** Times a lit, filtered triangle from the call to its pixels. The smallest covers none, which leaves the set-up. */
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class TriangleBenchmark extends OpenWindow {
    @Param({"0.25", "4", "16", "64"})
    public float side;

    private Vertex[] corners;

    @Override
    void prepare() {
        showTexture(new TexInfo(GR_LOD_64, GR_LOD_64, GR_ASPECT_1x1, GR_TEXFMT_RGB_565));
        corners = triangle(side);
    }

    @Benchmark
    public void draw() {
        glide.grDrawTriangle(corners[0], corners[1], corners[2]);
    }
}
