package jglide.tools.stress;

import java.io.IOException;
import java.nio.file.Path;
import java.util.SplittableRandom;
import jglide.api.Device;
import jglide.api.DeviceOptions;
import jglide.api.Glide;
import jglide.api.TexInfo;
import jglide.api.Vertex;
import jglide.api.constants.Aspect;
import jglide.api.constants.Blend;
import jglide.api.constants.ColorCombineFunction;
import jglide.api.constants.ColorFormat;
import jglide.api.constants.Compare;
import jglide.api.constants.DepthBufferMode;
import jglide.api.constants.LevelMask;
import jglide.api.constants.Lod;
import jglide.api.constants.Origin;
import jglide.api.constants.Refresh;
import jglide.api.constants.Resolution;
import jglide.api.constants.TextureCombineFunction;
import jglide.api.constants.TextureFormat;
import jglide.api.constants.Tmu;
import jglide.traces.record.Recorder;

/** A Glide program with cheap frames. Each has a new texture and a new state, so that any cache is made to grow. */
public final class Game {
    static final DeviceOptions OPTIONS = DeviceOptions.defaults().withThreads(2);

    private static final int TEXTURE_BYTES = 4 * 4 * 2, TEXTURE_MEMORY = 2 << 20;

    private final Glide glide;
    private final SplittableRandom random;

    Game(Glide glide, long seed) {
        this.glide = glide;
        random = new SplittableRandom(seed);
        glide.grGlideInit();
        glide.grSstSelect(0);
        glide.grSstWinOpen(
                0, Resolution.GR_RESOLUTION_320x200, new Refresh(0), new ColorFormat(0), new Origin(0), 2, 1);
        glide.grDepthBufferMode(DepthBufferMode.GR_DEPTHBUFFER_ZBUFFER);
        glide.grDepthMask(true);
        glide.grTexCombineFunction(Tmu.GR_TMU0, TextureCombineFunction.GR_TEXTURECOMBINE_DECAL);
    }

    /** Records to a file until it is killed, and prints the number of frames each time that one has ended. */
    public static void main(String[] arguments) throws IOException {
        try (Device device = Device.open(OPTIONS);
                Recorder recorder = Recorder.open(Path.of(arguments[0]), device, OPTIONS)) {
            Game game = new Game(recorder, 0);
            while (!System.out.checkError()) {
                game.draw(1);
                System.out.print(recorder.frames() + "\n");
            }
        }
    }

    void draw(int frames) {
        for (int frame = 0; frame < frames; frame++) {
            byte[] texels = new byte[TEXTURE_BYTES];
            random.nextBytes(texels);
            TexInfo texture = new TexInfo(
                    Lod.GR_LOD_4, Lod.GR_LOD_4, Aspect.GR_ASPECT_1x1, TextureFormat.GR_TEXFMT_ARGB_4444, texels);
            int address = random.nextInt(TEXTURE_MEMORY - TEXTURE_BYTES) & ~7;
            glide.grTexDownloadMipMap(Tmu.GR_TMU0, address, LevelMask.GR_MIPMAPLEVELMASK_BOTH, texture);
            glide.grTexSource(Tmu.GR_TMU0, address, LevelMask.GR_MIPMAPLEVELMASK_BOTH, texture);
            glide.guColorCombineFunction(new ColorCombineFunction(random.nextInt(1, 12)));
            glide.grConstantColorValue(random.nextInt());
            glide.grDepthBufferFunction(new Compare(random.nextInt(8)));
            glide.grAlphaBlendFunction(
                    new Blend(random.nextInt(8)),
                    new Blend(random.nextInt(8)),
                    Blend.GR_BLEND_ONE,
                    Blend.GR_BLEND_ZERO);
            int x = random.nextInt(280), y = random.nextInt(160);
            glide.grDrawTriangle(near(x, y), near(x, y), near(x, y));
            glide.grBufferSwap(0);
        }
    }

    private Vertex near(int x, int y) {
        Vertex vertex = new Vertex();
        vertex.x = x + random.nextFloat(40);
        vertex.y = y + random.nextFloat(40);
        vertex.r = random.nextInt(256);
        vertex.a = random.nextInt(256);
        vertex.ooz = random.nextInt(65536);
        vertex.oow = 1;
        vertex.sow0 = random.nextInt(256);
        vertex.tow0 = random.nextInt(256);
        return vertex;
    }
}
