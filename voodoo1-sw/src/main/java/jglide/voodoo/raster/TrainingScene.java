package jglide.voodoo.raster;

import java.util.Arrays;
import jglide.api.Profile;
import jglide.api.register.AlphaMode;
import jglide.api.register.CombineUnit;
import jglide.api.register.FbzColorPath;
import jglide.api.register.FbzMode;
import jglide.api.register.FogModeBits;
import jglide.api.register.TextureLod;
import jglide.api.register.TextureMode;
import jglide.voodoo.raster.batch.Kernels;
import jglide.voodoo.raster.depth.TestFunction;
import jglide.voodoo.raster.primitive.DrawState;
import jglide.voodoo.raster.primitive.Primitive;
import jglide.voodoo.raster.primitive.TmuInput;

/**
 * A few small triangles that take every path of every vector loop. The JIT would compile a path that they left out as
 * never taken, and the first real triangle on it would send the loop back to the interpreter.
 */
final class TrainingScene {
    private static final int WIDTH = 256, HEIGHT = 64;

    private static final int PASS_LOCAL = CombineUnit.ZERO_OTHER.mask() | CombineUnit.ADD_LOCAL.mask();
    private static final int BY_LOCAL = CombineUnit.FACTOR_SELECT.of(1) | CombineUnit.REVERSE_BLEND.mask();
    private static final int TEXTURED =
            FbzColorPath.RGB_SELECT.of(1) | FbzColorPath.ALPHA_SELECT.of(1) | FbzColorPath.COLOR_COMBINE.of(BY_LOCAL);
    private static final int SAMPLED = TextureMode.MIN_BILINEAR.mask()
            | TextureMode.ALPHA_COMBINE.of(PASS_LOCAL)
            | TextureMode.COLOR_COMBINE.of(PASS_LOCAL);
    private static final int DITHERED = FbzMode.RGB_WRITE.mask() | FbzMode.DITHER_ENABLE.mask();
    private static final int DEPTH_TESTED =
            FbzMode.DEPTH_ENABLE.mask() | FbzMode.DEPTH_FUNCTION.of(TestFunction.LESS | TestFunction.EQUAL);
    private static final int BY_ALPHA =
            AlphaMode.BLEND_ENABLE.mask() | AlphaMode.SOURCE_RGB_FACTOR.of(1) | AlphaMode.DESTINATION_RGB_FACTOR.of(5);

    private final Renderer renderer = new Renderer(Profile.VOODOO1, 1);

    /** The colour buffer and then the depth buffer. */
    private final char[] memory = new char[2 * WIDTH * HEIGHT];

    private final int lanes;

    TrainingScene(Kernels kernels) {
        lanes = kernels.vectorLanes();
        renderer.useKernels(kernels);
        renderer.setTexels(new long[1 << 10]);
    }

    void draw() {
        begin(TEXTURED, DITHERED | DEPTH_TESTED | FbzMode.AUX_WRITE.mask(), BY_ALPHA, 0);
        // W is constant, then changes within one level, and then across levels.
        triangle(0, 2, 2 * lanes, 0);
        triangle(2, 2, 2 * lanes, 1);
        triangle(4, 2, 2 * lanes, 1 << 22);
        begin(TEXTURED, FbzMode.RGB_WRITE.mask(), 0, 0);
        triangle(6, 1, 8, 1);
        // The loops over segments need a dozen, or the JIT takes the calls in them for too rare to inline.
        begin(0, FbzMode.RGB_WRITE.mask() | DEPTH_TESTED, 0, 0);
        for (int i = 0; i < 12; i++) {
            triangle(8 + i, 1, 2, 0);
        }
        triangle(24, lanes / 2 + 1, 1, 0);

        int subtracting = FbzColorPath.COLOR_COMBINE.of(BY_LOCAL | CombineUnit.SUBTRACT_LOCAL.mask());
        int biased = DEPTH_TESTED | FbzMode.W_BUFFER.mask() | FbzMode.DEPTH_BIAS_ENABLE.mask();
        begin(subtracting, DITHERED | biased | FbzMode.CHROMA_KEY_ENABLE.mask(), 0, FogModeBits.ENABLE.mask());
        triangle(0, 2, 3 * lanes, 8);
        triangle(4, 2, 3 * lanes, (1L << 31) / lanes);
        renderer.finish();
    }

    private void begin(int colorPath, int fbzMode, int alphaMode, int fogMode) {
        DrawState state = renderer.nextState();
        state.mode.setRegisters(colorPath, fbzMode, alphaMode, fogMode, 1);
        state.mode.textureMode0 = SAMPLED;
        state.mode.hasAuxBuffer = true;
        state.memory = memory;
        state.auxBuffer = WIDTH * HEIGHT;
        state.rowPixels = WIDTH;
        state.endRow = HEIGHT;
        Arrays.fill(memory, state.auxBuffer, memory.length, Character.MAX_VALUE);
        renderer.plan();
    }

    private void triangle(int y, int rows, int width, long wStep) {
        Primitive p = renderer.nextPrimitive();
        p.setTriangle(0, 16 * y, 16 * width + 16, 16 * y, 0, 16 * (y + rows));
        p.left = 0;
        p.right = WIDTH;
        p.startRow = 0;
        p.endRow = HEIGHT;
        p.rowStep = 1;
        p.w.set(1 << 20, wStep >> 3, 0);
        TmuInput tmu = p.tmu(0);
        tmu.w.set(3 << 22, wStep, 0);
        tmu.s.set(0, 1 << 30, 0);
        tmu.mode = SAMPLED | TextureMode.PERSPECTIVE.mask();
        tmu.tLod = TextureLod.MIN.of(4 << 2) | TextureLod.MAX.of(8 << 2);
        tmu.topLevel = 4;
        renderer.submit(p);
    }
}
