package jglide.bridge.lfb;

import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.SequencedMap;
import jglide.api.Glide;
import jglide.api.GlideState;
import jglide.api.constants.ColorFormat;
import jglide.api.constants.DitherMode;
import jglide.api.constants.Origin;

/** Keeps the {@link StoreModes} and the copy of the state up to date, through changes and through saved states. */
abstract class ModeTracker extends StateCopier {
    /** As many as a trace has slots. */
    private static final int MOST_SAVED = 1 << 16;

    /** A program may copy a saved state, so only its contents identify it; a recorder knows it by the object. */
    private record Saved(GlideState slot, GlideState copied, StoreModes modes) {}

    /** The device itself, past any recorder. */
    final Glide device;

    StoreModes modes = new StoreModes();

    /** No part of a saved state. */
    byte[] fogTable = {};

    private final SequencedMap<ByteBuffer, Saved> saved = new LinkedHashMap<>();

    ModeTracker(Glide target, Glide device, Glide copy) {
        super(target, copy);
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
        GlideState copied = new GlideState();
        copy.grGlideGetState(copied);
        saved.putLast(contents, new Saved(kept, copied, modes.clone()));
    }

    @Override
    public void grGlideSetState(GlideState slot) {
        ByteBuffer contents = ByteBuffer.wrap(slot.bytes());
        Saved known = saved.get(contents);
        if (known != null) {
            saved.putLast(contents, known);
            modes = known.modes.clone();
            copy.grGlideSetState(known.copied);
        }
        super.grGlideSetState(known == null ? slot : known.slot);
    }

    @Override
    public void grDitherMode(DitherMode mode) {
        modes.dither = mode.isNamed() ? mode : modes.dither;
        super.grDitherMode(mode);
    }

    @Override
    public void grSstOrigin(Origin origin) {
        modes.origin = origin.isNamed() ? origin : modes.origin;
        super.grSstOrigin(origin);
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
    public void grChromakeyValue(int color) {
        // Bit 1 of the format puts alpha last, and bit 0 blue first.
        int channels = (modes.callLanes & 2) == 0 ? color & 0xFFFFFF : color >>> 8;
        modes.chromaKey = (modes.callLanes & 1) == 0 ? channels : Integer.reverseBytes(channels) >>> 8;
        super.grChromakeyValue(color);
    }

    @Override
    public void grDepthBiasLevel(int level) {
        modes.depthBias = level;
        super.grDepthBiasLevel(level);
    }

    @Override
    public void grLfbConstantAlpha(int alpha) {
        modes.constantAlpha = alpha;
        super.grLfbConstantAlpha(alpha);
    }

    @Override
    public void grLfbConstantDepth(int depth) {
        modes.constantDepth = depth;
        super.grLfbConstantDepth(depth);
    }

    @Override
    public void grFogTable(byte[] table) {
        fogTable = table.clone();
        super.grFogTable(table);
    }
}
