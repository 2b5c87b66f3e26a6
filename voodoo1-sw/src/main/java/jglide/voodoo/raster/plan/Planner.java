package jglide.voodoo.raster.plan;

import static jglide.voodoo.raster.data.Operand.ZERO;

import jglide.api.Profile;
import jglide.voodoo.raster.data.Comparison;
import jglide.voodoo.raster.data.Dithering;
import jglide.voodoo.raster.data.Operand;
import jglide.voodoo.raster.data.PixelCounters;
import jglide.voodoo.raster.stage.Operation;
import jglide.voodoo.register.AlphaMode;
import jglide.voodoo.register.FbzMode;
import jglide.voodoo.register.ZaColor;

/** Plans the whole pixel pipeline; {@link #plan} is the chip's block diagram. */
public final class Planner {
    private final StepList steps = new StepList();
    private final Equations equations = new Equations(steps);
    private final DepthValues depths = new DepthValues(steps);
    private final TextureUnit tmu1 = new TextureUnit(steps, 1, null);
    private final TextureUnit tmu0 = new TextureUnit(steps, 0, tmu1);
    private final ColorUnit colors;
    private final FogUnit fog;
    private final BlendUnit blend;
    private final Profile profile;

    public Planner(Profile profile) {
        this.profile = profile;
        colors = new ColorUnit(steps, tmu0, depths, profile);
        fog = new FogUnit(steps, colors, depths);
        blend = new BlendUnit(steps, colors);
    }

    /** Fills in a state's steps. */
    public void plan(DrawState state) {
        steps.begin(state);
        depths.begin();
        tmu1.begin(state);
        tmu0.begin(state);
        colors.begin(state);
        blend.begin();

        boolean writesAux = FbzMode.AUX_WRITE.isSet(state.fbzMode) && state.auxBuffer != DrawState.NO_BUFFER;
        boolean holdsAlpha = FbzMode.ALPHA_PLANES.isSet(state.fbzMode);
        boolean writesEarly = writesAux && !holdsAlpha && !mayRejectLate(state);
        boolean writesLate = writesAux && !writesEarly;

        boolean readsDepth = testDepth(state, writesEarly);
        steps.add(Operation.COMPACT).output();
        depths.compacted();
        int rejected = rejectLate(state);
        if (FbzMode.RGB_WRITE.isSet(state.fbzMode)) {
            int color = blend.color(state, equations.asColor(fog.output(state)));
            steps.add(Operation.WRITE, narrow(state, color), rejected).with(state.colorBuffer);
        }
        if (writesLate) {
            int value = holdsAlpha ? equations.alone(blend.alpha(state)) : depths.depth(state);
            steps.add(Operation.WRITE, value, rejected).with(state.auxBuffer);
        }

        state.readsOwnWrites = blend.readsColor() || (writesLate && (readsDepth || blend.readsAlpha()));
        state.sampledTmus = tmu0.usage() | tmu1.usage();
        steps.end(state);
    }

    /** Returns whether the test depends on the buffer. Without a buffer only "never" fails. */
    private boolean testDepth(DrawState state, boolean store) {
        int function = FbzMode.DEPTH_ENABLE.isSet(state.fbzMode)
                ? FbzMode.DEPTH_FUNCTION.get(state.fbzMode)
                : Comparison.ALWAYS;
        if (function == Comparison.NEVER) {
            steps.add(Operation.DEPTH_TEST).with(state.colorBuffer, function);
            return false;
        }
        boolean compares = function != Comparison.ALWAYS && state.auxBuffer != DrawState.NO_BUFFER;
        if (compares || store) {
            steps.add(Operation.SPREAD).output();
            int depth = depths.depth(state);
            boolean toBias = FbzMode.COMPARE_TO_BIAS.isSet(state.fbzMode);
            int tested = toBias ? Operand.color(steps.constant(ZaColor.DEPTH.get(state.zaColor))) : depth;
            steps.add(Operation.DEPTH_TEST, tested, depth).with(state.auxBuffer, function, store ? 1 : 0, 0);
        }
        return compares;
    }

    private static boolean mayRejectLate(DrawState state) {
        return FbzMode.CHROMA_KEY_ENABLE.isSet(state.fbzMode)
                || FbzMode.ALPHA_MASK_ENABLE.isSet(state.fbzMode)
                || testsAlpha(state);
    }

    private static boolean testsAlpha(DrawState state) {
        return AlphaMode.TEST_ENABLE.isSet(state.alphaMode)
                && AlphaMode.TEST_FUNCTION.get(state.alphaMode) != Comparison.ALWAYS;
    }

    private int rejectLate(DrawState state) {
        int rejected = ZERO;
        if (FbzMode.CHROMA_KEY_ENABLE.isSet(state.fbzMode)) {
            int rgb = Operand.bits(Operand.plane(equations.asColor(colors.other(Combiner.COLOR))), 0, 24);
            rejected =
                    reject(rgb, Comparison.NOT_EQUAL, state.chromaKey & 0xFFFFFF, PixelCounters.CHROMA_FAIL, rejected);
        }
        if (FbzMode.ALPHA_MASK_ENABLE.isSet(state.fbzMode)) {
            int alpha = colors.other(Combiner.ALPHA);
            int lowestBit = Operand.bits(Operand.plane(alpha), Operand.shift(alpha, 0), 1);
            rejected = reject(lowestBit, Comparison.NOT_EQUAL, 0, PixelCounters.ALPHA_FAIL, rejected);
        }
        if (testsAlpha(state)) {
            int alpha = profile == Profile.DOSBOX_X || state.written
                    ? colors.other(Combiner.ALPHA)
                    : colors.output(Combiner.ALPHA);
            int function = AlphaMode.TEST_FUNCTION.get(state.alphaMode),
                    reference = AlphaMode.REFERENCE.get(state.alphaMode);
            rejected = reject(alpha, function, reference, PixelCounters.ALPHA_FAIL, rejected);
        }
        return rejected;
    }

    private int reject(int value, int function, int reference, int counter, int earlier) {
        return Operand.color(steps.add(Operation.REJECT, value, earlier).with(function, reference, counter, 0));
    }

    private int narrow(DrawState state, int color) {
        if (!FbzMode.DITHER_ENABLE.isSet(state.fbzMode)) {
            return Operand.color(steps.add(Operation.TRUNCATE, color).output());
        }
        boolean small = FbzMode.DITHER_2X2.isSet(state.fbzMode);
        return Operand.color(steps.add(Operation.DITHER, color)
                .with(small ? Dithering.MASK_2X2 : 15, small ? Dithering.BIAS_2X2 : 0));
    }
}
