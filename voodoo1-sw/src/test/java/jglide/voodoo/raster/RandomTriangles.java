package jglide.voodoo.raster;

import java.util.SplittableRandom;
import jglide.api.Profile;
import jglide.api.register.AlphaMode;
import jglide.api.register.CombineUnit;
import jglide.api.register.FbzColorPath;
import jglide.api.register.FbzMode;
import jglide.api.register.FogModeBits;
import jglide.api.register.Parameter;
import jglide.api.register.TextureLod;
import jglide.api.register.TextureMode;
import jglide.voodoo.raster.batch.Kernels;
import jglide.voodoo.raster.depth.TestFunction;
import jglide.voodoo.raster.primitive.DrawState;
import jglide.voodoo.raster.primitive.MipChain;
import jglide.voodoo.raster.primitive.Primitive;
import jglide.voodoo.raster.primitive.TmuInput;

/** Random triangles in random states, with planes on both sides of every limit at which a stage changes its method. */
public final class RandomTriangles implements AutoCloseable {
    private static final int WIDTH = 256, HEIGHT = 64, TRIANGLES_PER_STATE = 12;
    /** How many states it takes to go through every path. */
    public static final int STATES = 24;

    private static final int TEXELS = 1 << 14;

    private static final int PASS_LOCAL = CombineUnit.ZERO_OTHER.mask() | CombineUnit.ADD_LOCAL.mask();
    private static final int TIMES_LOCAL = CombineUnit.FACTOR_SELECT.of(1) | CombineUnit.REVERSE_BLEND.mask();

    /** The colour buffer and then the depth buffer. */
    public final char[] memory = new char[2 * WIDTH * HEIGHT];

    private final Renderer renderer;
    private SplittableRandom random = new SplittableRandom(0);

    public RandomTriangles(Kernels kernels) {
        renderer = new Renderer(Profile.VOODOO1, 1);
        renderer.useKernels(kernels);
        renderer.setTexels(random.longs(TEXELS).toArray());
    }

    /** Draws the triangles that belong to a seed, in one of the {@link #STATES}, which the seed chooses too. */
    public void draw(long seed) {
        random = new SplittableRandom(seed);
        int variant = (int) (seed % STATES);
        int mode = TextureMode.PERSPECTIVE.mask()
                | TextureMode.ALPHA_COMBINE.of(PASS_LOCAL)
                | TextureMode.LOD_DITHER.of(variant % 6 == 5 ? 1 : 0)
                | TextureMode.CLAMP_NEGATIVE_W.mask()
                | TextureMode.MIN_BILINEAR.of(variant % 5 == 0 ? 0 : 1)
                | TextureMode.MAG_BILINEAR.of(variant % 7 == 0 ? 0 : 1);
        int lod = TextureLod.MIN.of(8) | TextureLod.MAX.of(variant % 2 == 0 ? 8 : 28);
        setState(variant, mode);
        int shape = TextureLod.ODD.mask()
                | TextureLod.S_IS_WIDER.mask()
                | TextureLod.ASPECT.mask()
                | TextureLod.SPLIT.mask();
        for (int i = 0; i < TRIANGLES_PER_STATE; i++) {
            int clamps = random.nextInt() & (TextureMode.CLAMP_S.mask() | TextureMode.CLAMP_T.mask());
            int size = 16 << random.nextInt(1, variant % 12 == 4 ? 3 : 8);
            drawTriangle(mode | clamps, lod | (random.nextInt() & shape), size, i, variant % 8 == 2);
        }
        renderer.finish();
    }

    private void setState(int variant, int mode) {
        DrawState state = renderer.nextState();
        int unit = variant % 4 == 3 ? random.nextInt() : TIMES_LOCAL;
        state.mode.fbzColorPath = FbzColorPath.RGB_SELECT.of(1)
                | FbzColorPath.ALPHA_SELECT.of(1)
                | FbzColorPath.COLOR_COMBINE.of(unit)
                | FbzColorPath.ALPHA_COMBINE.of(unit);
        state.mode.fbzMode = FbzMode.RGB_WRITE.mask()
                | FbzMode.DEPTH_ENABLE.mask()
                | FbzMode.DITHER_ENABLE.of(variant % 8 == 5 ? 0 : 1)
                | FbzMode.DEPTH_FUNCTION.of(random.nextBoolean() ? TestFunction.NOT_EQUAL : random.nextInt(1, 7))
                | FbzMode.W_BUFFER.of(variant / 2)
                | FbzMode.AUX_WRITE.of(variant % 3 == 0 ? 0 : 1)
                | FbzMode.CHROMA_KEY_ENABLE.of(variant % 5 == 1 ? 1 : 0)
                | FbzMode.DITHER_SUBTRACT.mask()
                | FbzMode.DEPTH_BIAS_ENABLE.of(variant / 4);
        state.mode.alphaMode = AlphaMode.BLEND_ENABLE.of(variant % 3 == 0 ? 1 : 0)
                | AlphaMode.SOURCE_RGB_FACTOR.of(variant % 4 == 1 ? 15 : 1)
                | AlphaMode.DESTINATION_RGB_FACTOR.of(random.nextInt(4, 7));
        state.mode.fogMode = FogModeBits.ENABLE.of(variant / 3);
        state.fogColor = random.nextInt();
        state.zaColor = random.nextInt(1, 100);
        for (int i = 0; i < DrawState.FOG_ENTRIES; i++) {
            state.fogTable[i] = (char) (i * 4 << 8 | 12);
        }
        state.mode.textureMode0 = mode | TextureMode.COLOR_COMBINE.of(variant % 3 == 1 ? TIMES_LOCAL : PASS_LOCAL);
        state.mode.textureMode1 = mode | TextureMode.COLOR_COMBINE.of(PASS_LOCAL);
        state.colorBuffer = 0;
        state.auxBuffer = WIDTH * HEIGHT;
        state.rowPixels = WIDTH;
        state.memory = memory;
        state.endRow = HEIGHT;
        state.mode.hasAuxBuffer = true;
        renderer.plan();
    }

    private void drawTriangle(int mode, int lod, int size, int index, boolean flat) {
        Primitive p = renderer.nextPrimitive();
        int x = random.nextInt(16 * WIDTH), y = random.nextInt(16 * HEIGHT);
        p.setTriangle(x, y, near(x, size), near(y, size / 2), near(x, size), near(y, size / 2));
        p.left = 0;
        p.right = WIDTH;
        p.startRow = 0;
        p.endRow = HEIGHT;
        p.rowStep = 1;
        int slope = flat || index % 6 == 0 ? 1 : 1 << 21;
        for (int parameter = 0; parameter < Parameter.S; parameter++) {
            p.setPlane(parameter, random.nextInt(1 << 28), near(0, slope), near(0, slope));
        }
        // Mostly within the vector forms' range of W, but also across each end of it.
        long w = random.nextLong(1L << 33) >> (index == 1 ? random.nextInt(26) : random.nextInt(1, 12));
        long step = index % 4 == 0 ? 1 : 1 + (w >> (index == 2 ? 7 : 10));
        p.w.set(w, within(step), within(step));
        for (int unit = 0; unit < 2; unit++) {
            TmuInput tmu = p.tmu(unit);
            tmu.w.set(p.w.origin, p.w.dx, p.w.dy);
            tmu.s.set(within(1 + w * 512), within(index == 3 ? 1L << 39 : 1 + w * 8), within(1 + w));
            tmu.t.set(within(1 + w * 512), within(1 + w), within(index == 5 ? 1L << 38 : 1 + w * 8));
            tmu.mode = mode;
            tmu.tLod = lod;
            tmu.topLevel = MipChain.firstLevel(lod);
        }
        renderer.submit(p);
    }

    private int near(int centre, int distance) {
        return centre + (int) within(distance);
    }

    private long within(long distance) {
        return random.nextLong(1 - distance, distance);
    }

    @Override
    public void close() {
        renderer.close();
    }
}
