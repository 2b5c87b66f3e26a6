package jglide.traces.validate;

import jglide.api.Board;
import jglide.api.ErrorCallback;
import jglide.api.Glide;
import jglide.api.GlideState;
import jglide.api.LfbInfo;
import jglide.api.TexInfo;
import jglide.api.constants.Aspect;
import jglide.api.constants.Buffer;
import jglide.api.constants.ClampMode;
import jglide.api.constants.ColorFormat;
import jglide.api.constants.FilterMode;
import jglide.api.constants.LevelMask;
import jglide.api.constants.LfbSourceFormat;
import jglide.api.constants.LfbWriteMode;
import jglide.api.constants.LockType;
import jglide.api.constants.Lod;
import jglide.api.constants.MipMapMode;
import jglide.api.constants.Origin;
import jglide.api.constants.Refresh;
import jglide.api.constants.Resolution;
import jglide.api.constants.TextureFormat;
import jglide.api.constants.Tmu;
import jglide.traces.Call;
import jglide.traces.ForwardingGlide;
import jglide.traces.validate.TextureMemory.Levels;
import org.jspecify.annotations.Nullable;

/** The validator's outer layer: follows the window, the locks and the textures. */
final class CallRules extends ForwardingGlide {
    private final Findings findings;
    private final Locks locks;
    private final TextureUse textures;
    private boolean windowOpen;

    CallRules(Glide target, Board board, Findings findings) {
        this(target, findings, new TextureUse(board, findings));
    }

    private CallRules(Glide target, Findings findings, TextureUse textures) {
        super(new DrawRules(target, new VertexRules(findings, textures), textures));
        this.findings = findings;
        this.textures = textures;
        locks = new Locks(findings);
    }

    void finish() {
        locks.end();
    }

    @Override
    protected void before(Call call) {
        findings.begin(call, call.traced());
        if (call.draws()) {
            requireWindow();
            locks.requireReleased();
            textures.draw();
            return;
        }
        switch (call) {
            case grBufferClear, grBufferSwap -> {
                requireWindow();
                locks.requireReleased();
            }
            case grLfbLock, grLfbWriteRegion, grLfbReadRegion -> requireWindow();
            case lfbStore -> locks.requireHeld(LockType.GR_LFB_WRITE_ONLY);
            case lfbLoad -> locks.requireHeld(LockType.GR_LFB_READ_ONLY);
            case grSstWinClose, grGlideShutdown -> {
                locks.end();
                windowOpen = false;
            }
            default -> {}
        }
    }

    @Override
    public void grErrorSetCallback(ErrorCallback callback) {
        super.grErrorSetCallback((message, fatal) -> {
            findings.refused(message);
            callback.error(message, fatal);
        });
    }

    @Override
    public boolean grLfbWriteRegion(
            Buffer buffer, int x, int y, LfbSourceFormat format, int width, int height, int stride, byte[] data) {
        boolean written = super.grLfbWriteRegion(buffer, x, y, format, width, height, stride, data);
        if (!written) {
            findings.refused("the region was not written");
        }
        return written;
    }

    @Override
    public boolean grLfbReadRegion(Buffer buffer, int x, int y, int width, int height, int stride, byte[] data) {
        boolean read = super.grLfbReadRegion(buffer, x, y, width, height, stride, data);
        if (!read) {
            findings.refused("the region was not read");
        }
        return read;
    }

    @Override
    public boolean grSstWinOpen(
            int window,
            Resolution resolution,
            Refresh refresh,
            ColorFormat colorFormat,
            Origin origin,
            int colorBuffers,
            int auxBuffers) {
        boolean opened = super.grSstWinOpen(window, resolution, refresh, colorFormat, origin, colorBuffers, auxBuffers);
        if (opened) {
            windowOpen = true;
            textures.reset();
        }
        return opened;
    }

    @Override
    public boolean grLfbLock(
            LockType type, Buffer buffer, LfbWriteMode writeMode, Origin origin, boolean pixelPipeline, LfbInfo info) {
        boolean granted = super.grLfbLock(type, buffer, writeMode, origin, pixelPipeline, info);
        locks.lock(type, granted);
        if (!granted) {
            findings.refused("the lock was not granted");
        }
        return granted;
    }

    @Override
    public boolean grLfbUnlock(LockType type, Buffer buffer) {
        boolean wasOpen = super.grLfbUnlock(type, buffer);
        locks.unlock(type);
        return wasOpen;
    }

    @Override
    public void grGlideGetState(GlideState slot) {
        super.grGlideGetState(slot);
        textures.save(slot);
    }

    @Override
    public void grGlideSetState(GlideState slot) {
        super.grGlideSetState(slot);
        textures.restore(slot);
    }

    @Override
    public void grTexSource(Tmu tmu, int address, LevelMask evenOdd, TexInfo info) {
        super.grTexSource(tmu, address, evenOdd, info);
        textures.select(tmu, new Levels(address, evenOdd, info));
    }

    @Override
    public void grTexMultibase(Tmu tmu, boolean enable) {
        super.grTexMultibase(tmu, enable);
        textures.multibase(tmu, enable);
    }

    @Override
    public void grTexDownloadMipMap(Tmu tmu, int address, LevelMask evenOdd, TexInfo info) {
        super.grTexDownloadMipMap(tmu, address, evenOdd, info);
        textures.download(tmu, new Levels(address, evenOdd, info), info.largeLod());
    }

    @Override
    public void grTexDownloadMipMapLevel(
            Tmu tmu,
            int address,
            Lod lod,
            Lod largeLod,
            Aspect aspect,
            TextureFormat format,
            LevelMask evenOdd,
            byte[] data) {
        super.grTexDownloadMipMapLevel(tmu, address, lod, largeLod, aspect, format, evenOdd, data);
        textures.download(tmu, new Levels(address, evenOdd, new TexInfo(lod, largeLod, aspect, format)), lod);
    }

    @Override
    public void grTexDownloadMipMapLevelPartial(
            Tmu tmu,
            int address,
            Lod lod,
            Lod largeLod,
            Aspect aspect,
            TextureFormat format,
            LevelMask evenOdd,
            byte[] data,
            int firstRow,
            int lastRow) {
        super.grTexDownloadMipMapLevelPartial(
                tmu, address, lod, largeLod, aspect, format, evenOdd, data, firstRow, lastRow);
        textures.download(tmu, new Levels(address, evenOdd, new TexInfo(lod, largeLod, aspect, format)), lod);
    }

    @Override
    public int guTexAllocateMemory(
            Tmu tmu,
            LevelMask evenOdd,
            int width,
            int height,
            TextureFormat format,
            MipMapMode mipMapMode,
            Lod smallLod,
            Lod largeLod,
            Aspect aspect,
            ClampMode s,
            ClampMode t,
            FilterMode min,
            FilterMode mag,
            float lodBias,
            boolean lodBlend) {
        int id = super.guTexAllocateMemory(
                tmu,
                evenOdd,
                width,
                height,
                format,
                mipMapMode,
                smallLod,
                largeLod,
                aspect,
                s,
                t,
                min,
                mag,
                lodBias,
                lodBlend);
        textures.allocateManaged(id, tmu);
        return id;
    }

    @Override
    public void guTexDownloadMipMap(int id, byte[] data, byte @Nullable [] ncc) {
        super.guTexDownloadMipMap(id, data, ncc);
        textures.downloadManaged(id);
    }

    @Override
    public void guTexDownloadMipMapLevel(int id, Lod lod, byte[] data) {
        super.guTexDownloadMipMapLevel(id, lod, data);
        textures.downloadManaged(id);
    }

    @Override
    public void guTexSource(int id) {
        super.guTexSource(id);
        textures.selectManaged(id);
    }

    private void requireWindow() {
        if (!windowOpen) {
            findings.report(Misuse.NO_WINDOW, "no window is open; grSstWinOpen must come first");
        }
    }
}
