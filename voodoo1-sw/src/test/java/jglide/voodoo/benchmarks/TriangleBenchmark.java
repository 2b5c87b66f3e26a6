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
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Times a lit, filtered triangle from the call to its pixels. The smallest covers none, which leaves the set-up. */
@State(Scope.Thread)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class TriangleBenchmark {
    @Param({"0.25", "4", "16", "64"})
    public float side;

    private Vertex[] corners;

    @Setup
    public void setUp(Window window) {
        window.showTexture(new TexInfo(GR_LOD_64, GR_LOD_64, GR_ASPECT_1x1, GR_TEXFMT_RGB_565));
        corners = Window.triangle(side);
    }

    @Benchmark
    public void triangle(Window window) {
        window.glide.grDrawTriangle(corners[0], corners[1], corners[2]);
    }
}
