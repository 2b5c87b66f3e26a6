package jglide.bridge.lfb;

import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.SequencedMap;
import jglide.api.Glide;
import jglide.api.GlideState;
import jglide.api.constants.Blend;
import jglide.api.constants.ChromakeyMode;
import jglide.api.constants.ColorCombineFunction;
import jglide.api.constants.ColorFormat;
import jglide.api.constants.CombineFactor;
import jglide.api.constants.CombineFunction;
import jglide.api.constants.CombineLocal;
import jglide.api.constants.CombineOther;
import jglide.api.constants.Compare;
import jglide.api.constants.DepthBufferMode;
import jglide.api.constants.DitherMode;
import jglide.api.constants.FogMode;
import jglide.traces.ForwardingGlide;

/** Follows the {@link StoreModes}, which Glide has no call to ask for, through changes and through saved states. */
abstract class ModeTracker extends ForwardingGlide {
    /** As many as a trace has slots. */
    private static final int MOST_SAVED = 1 << 16;

    /** A program may copy a saved state, so only its contents identify it; a recorder knows it by the object. */
    private record Saved(GlideState slot, StoreModes modes) {}

    /** The device itself, past any recorder. */
    final Glide device;

    StoreModes modes = new StoreModes();

    private final SequencedMap<ByteBuffer, Saved> saved = new LinkedHashMap<>();

    ModeTracker(Glide target, Glide device) {
        super(target);
        this.device = device;
    }

    @Override
    public void grGlideGetState(GlideState slot) {
        device.grGlideGetState(slot);
        ByteBuffer contents = ByteBuffer.wrap(slot.bytes().clone());
        Saved known = saved.get(contents);
        if (known == null && saved.size() == MOST_SAVED) {
            known = saved.pollFirstEntry().getValue();
        }
        GlideState kept = known == null ? new GlideState() : known.slot;
        super.grGlideGetState(kept);
        saved.putLast(contents, new Saved(kept, modes.clone()));
    }

    @Override
    public void grGlideSetState(GlideState slot) {
        ByteBuffer contents = ByteBuffer.wrap(slot.bytes());
        Saved known = saved.get(contents);
        if (known != null) {
            saved.putLast(contents, known);
            modes = known.modes.clone();
        }
        super.grGlideSetState(known == null ? slot : known.slot);
    }

    @Override
    public void grDitherMode(DitherMode mode) {
        modes.dither = mode.isNamed() ? mode : modes.dither;
        super.grDitherMode(mode);
    }

    @Override
    public void grLfbWriteColorFormat(ColorFormat format) {
        modes.storeLanes = format.isNamed() ? format.value() : modes.storeLanes;
        super.grLfbWriteColorFormat(format);
    }

    @Override
    public void grLfbWriteColorSwizzle(boolean swizzleBytes, boolean swapWords) {
        modes.swizzleBytes = swizzleBytes;
        modes.swapWords = swapWords;
        super.grLfbWriteColorSwizzle(swizzleBytes, swapWords);
    }

    @Override
    public void grColorMask(boolean rgb, boolean alpha) {
        if (!modes.testsDepth) {
            modes.auxHoldsAlpha = alpha;
            modes.writesAux = alpha;
        }
        super.grColorMask(rgb, alpha);
    }

    @Override
    public void grDepthMask(boolean enable) {
        modes.writesAux = enable;
        super.grDepthMask(enable);
    }

    @Override
    public void grDepthBufferMode(DepthBufferMode mode) {
        modes.testsDepth = !mode.equals(DepthBufferMode.GR_DEPTHBUFFER_DISABLE);
        modes.buffersW = mode.equals(DepthBufferMode.GR_DEPTHBUFFER_WBUFFER)
                || mode.equals(DepthBufferMode.GR_DEPTHBUFFER_WBUFFER_COMPARE_TO_BIAS);
        super.grDepthBufferMode(mode);
    }

    @Override
    public void grDepthBufferFunction(Compare function) {
        modes.depthTest = function.isNamed() ? function : modes.depthTest;
        super.grDepthBufferFunction(function);
    }

    @Override
    public void grChromakeyMode(ChromakeyMode mode) {
        modes.chromaKeyed = mode.equals(ChromakeyMode.GR_CHROMAKEY_ENABLE);
        super.grChromakeyMode(mode);
    }

    @Override
    public void grChromakeyValue(int color) {
        // Bit 1 of the format puts alpha last, and bit 0 blue first.
        int channels = (modes.callLanes & 2) == 0 ? color & 0xFFFFFF : color >>> 8;
        modes.chromaKey = (modes.callLanes & 1) == 0 ? channels : Integer.reverseBytes(channels) >>> 8;
        super.grChromakeyValue(color);
    }

    @Override
    public void grAlphaTestFunction(Compare function) {
        modes.alphaTest = function;
        super.grAlphaTestFunction(function);
    }

    @Override
    public void grAlphaTestReferenceValue(int value) {
        modes.alphaReference = value;
        super.grAlphaTestReferenceValue(value);
    }

    @Override
    public void grAlphaBlendFunction(Blend rgbSource, Blend rgbDestination, Blend alphaSource, Blend alphaDestination) {
        modes.source = rgbSource;
        modes.destination = rgbDestination;
        super.grAlphaBlendFunction(rgbSource, rgbDestination, alphaSource, alphaDestination);
    }

    @Override
    public void grFogMode(FogMode mode) {
        modes.fogs = !mode.equals(FogMode.GR_FOG_DISABLE);
        super.grFogMode(mode);
    }

    /** A stored pixel is both the "other" colour, whichever is selected, and the iterated one. */
    @Override
    public void grColorCombine(
            CombineFunction function, CombineFactor factor, CombineLocal local, CombineOther other, boolean invert) {
        boolean passesOther = function.equals(CombineFunction.GR_COMBINE_FUNCTION_SCALE_OTHER)
                && factor.equals(CombineFactor.GR_COMBINE_FACTOR_ONE);
        boolean passesIterated = function.equals(CombineFunction.GR_COMBINE_FUNCTION_LOCAL)
                && local.equals(CombineLocal.GR_COMBINE_LOCAL_ITERATED);
        modes.combines = invert || !(passesOther || passesIterated);
        super.grColorCombine(function, factor, local, other, invert);
    }

    @Override
    public void guColorCombineFunction(ColorCombineFunction function) {
        modes.combines = !function.equals(ColorCombineFunction.GR_COLORCOMBINE_ITRGB)
                && !function.equals(ColorCombineFunction.GR_COLORCOMBINE_DECAL_TEXTURE);
        super.guColorCombineFunction(function);
    }

    @Override
    public void grDisableAllEffects() {
        modes.source = Blend.GR_BLEND_ONE;
        modes.destination = Blend.GR_BLEND_ZERO;
        modes.alphaTest = Compare.GR_CMP_ALWAYS;
        modes.chromaKeyed = false;
        modes.testsDepth = false;
        modes.fogs = false;
        super.grDisableAllEffects();
    }
}
