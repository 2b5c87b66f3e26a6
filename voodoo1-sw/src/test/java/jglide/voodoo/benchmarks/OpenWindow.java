package jglide.voodoo.benchmarks;

import static jglide.api.constants.ColorCombineFunction.GR_COLORCOMBINE_TEXTURE_TIMES_ITRGB;
import static jglide.api.constants.ColorFormat.GR_COLORFORMAT_ARGB;
import static jglide.api.constants.FilterMode.GR_TEXTUREFILTER_BILINEAR;
import static jglide.api.constants.LevelMask.GR_MIPMAPLEVELMASK_BOTH;
import static jglide.api.constants.Origin.GR_ORIGIN_UPPER_LEFT;
import static jglide.api.constants.Refresh.GR_REFRESH_60Hz;
import static jglide.api.constants.Resolution.GR_RESOLUTION_640x480;
import static jglide.api.constants.TextureCombineFunction.GR_TEXTURECOMBINE_DECAL;
import static jglide.api.constants.Tmu.GR_TMU0;

import java.util.SplittableRandom;
import jglide.api.Device;
import jglide.api.DeviceOptions;
import jglide.api.Glide;
import jglide.api.TexInfo;
import jglide.api.Vertex;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** An open 640 x 480 window, on a device of one thread that has reached its speed. */
@State(Scope.Thread)
public abstract class OpenWindow {
    private Device device;
    Glide glide;

    @Setup
    public void open() {
        device = Device.open(DeviceOptions.defaults().withThreads(1));
        glide = device.glide();
        glide.grErrorSetCallback((message, fatal) -> {
            throw new IllegalStateException(message);
        });
        glide.grGlideInit();
        glide.grSstWinOpen(0, GR_RESOLUTION_640x480, GR_REFRESH_60Hz, GR_COLORFORMAT_ARGB, GR_ORIGIN_UPPER_LEFT, 2, 1);
        device.warmUp();
        prepare();
    }

    abstract void prepare();

    @TearDown
    public void close() {
        device.close();
    }

    /** Returns a right triangle, lit, in perspective, and across a whole texture. */
    static Vertex[] triangle(float side) {
        return new Vertex[] {corner(0, 0, side), corner(1, 0, side), corner(0, 1, side)};
    }

    private static Vertex corner(int right, int down, float side) {
        Vertex vertex = new Vertex();
        vertex.x = 8 + side * right;
        vertex.y = 8 + side * down;
        vertex.r = vertex.g = vertex.b = 100 + 50 * right + 80 * down;
        vertex.oow = 1f / (100 + 10 * down);
        vertex.sow0 = 255 * right * vertex.oow;
        vertex.tow0 = 255 * down * vertex.oow;
        return vertex;
    }

    void showTexture(TexInfo texture) {
        glide.guColorCombineFunction(GR_COLORCOMBINE_TEXTURE_TIMES_ITRGB);
        glide.guTexCombineFunction(GR_TMU0, GR_TEXTURECOMBINE_DECAL);
        glide.grTexFilterMode(GR_TMU0, GR_TEXTUREFILTER_BILINEAR, GR_TEXTUREFILTER_BILINEAR);
        glide.grTexSource(GR_TMU0, 0, GR_MIPMAPLEVELMASK_BOTH, texture);
    }

    static byte[] noise(int length) {
        byte[] bytes = new byte[length];
        new SplittableRandom(length).nextBytes(bytes);
        return bytes;
    }
}
