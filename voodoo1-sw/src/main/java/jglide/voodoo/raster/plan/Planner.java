package jglide.voodoo.raster.plan;

import static jglide.voodoo.raster.data.Batch.ZEROS;

import java.util.ArrayList;
import java.util.List;
import jglide.api.Profile;
import jglide.api.register.AlphaMode;
import jglide.api.register.FbzMode;
import jglide.api.register.FogModeBits;
import jglide.api.register.ZaColor;
import jglide.voodoo.raster.data.Comparison;
import jglide.voodoo.raster.data.PixelCounters;
import jglide.voodoo.raster.stage.Operation;

/** Plans the whole pixel pipeline; {@link #plan} is the chip's block diagram. */
public final class Planner {
    private final StepList steps = new StepList();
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
        blend = new BlendUnit(steps, colors, profile);
    }

    /** Fills in a state's steps. */
    public void plan(DrawState state) {
        steps.begin(state);
        depths.begin(state.written && profile != Profile.DOSBOX_X);
        tmu1.begin(state);
        tmu0.begin(state);
        colors.begin(state);
        fog.begin();
        blend.begin();

        boolean writesAux = FbzMode.AUX_WRITE.isSet(state.fbzMode) && state.auxBuffer != DrawState.NO_BUFFER;
        boolean holdsAlpha = FbzMode.ALPHA_PLANES.isSet(state.fbzMode);
        boolean writesEarly = writesAux && !holdsAlpha && !mayRejectLate(state);
        boolean writesLate = writesAux && !writesEarly;

        boolean readsDepth = testDepth(state, writesEarly);
        if (readsDepth) {
            depths.dropHidden(
                    writesLate && !holdsAlpha,
                    FogModeBits.ENABLE.isSet(state.fogMode),
                    state.textures[0] != TextureKey.IDLE);
        }
        rejectLate(state);
        if (FbzMode.RGB_WRITE.isSet(state.fbzMode)) {
            int red = shade(state, Channel.RED), green = shade(state, Channel.GREEN), blue = shade(state, Channel.BLUE);
            int pixels = FbzMode.DITHER_ENABLE.isSet(state.fbzMode)
                    ? steps.add(Operation.DITHER, red, green, blue, steps.dither())
                            .withRoom(0)
                    : steps.add(Operation.TRUNCATE, red, green, blue).output();
            steps.add(Operation.WRITE, pixels).with(state.colorBuffer);
        }
        if (writesLate) {
            int values = holdsAlpha
                    ? steps.add(Operation.HIGH_BYTE, steps.mark(Mark.Unit.BLEND, Channel.ALPHA, blend.alpha(state)))
                            .output()
                    : depths.depth(state);
            steps.add(Operation.WRITE, values).with(state.auxBuffer);
        }

        state.readsOwnWrites = blend.readsColor() || (writesLate && (readsDepth || blend.readsAlpha()));
        state.sampledTmus = tmu0.usage() | tmu1.usage();
        steps.end(state);
    }

    /** Plans a state, and returns what each unit's result is, in the order of the steps. */
    public List<Mark> explain(DrawState state) {
        List<Mark> marks = new ArrayList<>();
        steps.marks = marks;
        plan(state);
        steps.marks = null;
        return marks;
    }

    private int shade(DrawState state, int channel) {
        int fogged = steps.mark(Mark.Unit.FOG, channel, fog.output(state, channel));
        return steps.mark(Mark.Unit.BLEND, channel, blend.color(state, channel, fogged));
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
            boolean toBias = FbzMode.COMPARE_TO_BIAS.isSet(state.fbzMode);
            int depth = store || !toBias ? depths.depth(state) : ZEROS;
            int tested = toBias ? steps.constant(ZaColor.DEPTH.get(state.zaColor)) : depth;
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

    private void rejectLate(DrawState state) {
        if (FbzMode.CHROMA_KEY_ENABLE.isSet(state.fbzMode)) {
            int keyed = steps.add(
                            Operation.CHROMA_KEY,
                            colors.other(Channel.RED),
                            colors.other(Channel.GREEN),
                            colors.other(Channel.BLUE))
                    .with(state.chromaKey);
            steps.add(Operation.UNCOVER, keyed).with(PixelCounters.CHROMA_FAIL);
        }
        if (FbzMode.ALPHA_MASK_ENABLE.isSet(state.fbzMode)) {
            testAlpha(colors.other(Channel.ALPHA), Comparison.NOT_EQUAL, 0, 1);
        }
        if (testsAlpha(state)) {
            int alpha = profile == Profile.DOSBOX_X || state.written
                    ? colors.other(Channel.ALPHA)
                    : colors.output(Channel.ALPHA);
            testAlpha(
                    alpha,
                    AlphaMode.TEST_FUNCTION.get(state.alphaMode),
                    AlphaMode.REFERENCE.get(state.alphaMode),
                    0xFF);
        }
    }

    private void testAlpha(int alpha, int function, int reference, int bits) {
        int failed = steps.add(Operation.ALPHA_TEST, alpha).with(function, reference, bits, 0);
        steps.add(Operation.UNCOVER, failed).with(PixelCounters.ALPHA_FAIL);
    }
}
