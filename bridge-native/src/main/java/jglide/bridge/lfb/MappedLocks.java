package jglide.bridge.lfb;

import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Set;
import jglide.api.DrawCalls;
import jglide.api.Glide;
import jglide.api.LfbInfo;
import jglide.api.Profile;
import jglide.api.constants.Buffer;
import jglide.api.constants.ColorFormat;
import jglide.api.constants.LfbWriteMode;
import jglide.api.constants.LockType;
import jglide.api.constants.Origin;
import jglide.api.constants.Refresh;
import jglide.api.constants.Resolution;
import jglide.traces.Call;
import org.jspecify.annotations.Nullable;

/** Gives the read lock and the write lock memory to point at, and keeps it in step with the frame buffer. */
public final class MappedLocks extends ModeTracker implements AutoCloseable {
    static final int ROW_PIXELS = 1024;

    /** The calls after which any pixel may be another, or lie elsewhere in the mapping. */
    private static final Set<Call> CHANGE_ALL = EnumSet.of(
            Call.grBufferSwap,
            Call.grBufferClear,
            Call.grLfbWriteRegion,
            Call.grSplash,
            Call.grLfbWriteColorSwizzle,
            Call.grGlideSetState);

    private final ByteBuffer readMapping;
    private final WriteMapping writeMapping;
    private final Probe probe;
    private final Fills fills;
    private OpenLocks open = new OpenLocks();
    private StaleRows stale = new StaleRows(0);
    private @Nullable Fill fill;
    private int width, height;
    private byte[] color = {}, aux = {};

    /**
     * Decorates a target.
     *
     * @param device the device behind the target, for the reads that the program has not asked for
     * @param profile by whose pixels a store is judged to change nothing
     */
    public MappedLocks(Glide target, Glide device, Profile profile, ByteBuffer readMapping, ByteBuffer writeMapping) {
        this(target, device, new Probe(profile), readMapping, writeMapping);
    }

    private MappedLocks(Glide target, Glide device, Probe probe, ByteBuffer readMapping, ByteBuffer writeMapping) {
        super(target, device, probe.glide());
        this.probe = probe;
        this.fills = new Fills(probe);
        this.readMapping = readMapping;
        this.writeMapping = new WriteMapping(writeMapping);
    }

    /** Returns whether either lock is open. */
    public boolean isOpen() {
        return open.reading != null || open.writing != null;
    }

    /** Returns the way to draw while a lock is open. */
    public DrawCalls drawsUnderLock() {
        return new VertexWatcher(this, vertex -> stale.addCorner(vertex));
    }

    /** Passes on the stores since the last look, and returns whether there were any. It must precede every call. */
    public boolean collectStores() {
        return open.writing != null && writeMapping.collect(this);
    }

    /** Brings the mappings up to date after a call that was made with a lock open. The program must be waiting. */
    public void followCall(Call call) {
        boolean turned = open.note(call, modes);
        Fill before = fill;
        if (open.writing != null && !call.draws()) {
            fill = fills.find(open.writing, modes, fogTable);
        }
        if (turned || CHANGE_ALL.contains(call) || !Objects.equals(fill, before)) {
            stale.addAll();
        }
        stale.drain((first, end) -> {
            fillForReading(first, end);
            fillForWriting(first, end);
        });
    }

    @Override
    public void lfbStore(int x, int y, byte[] data) {
        if (open.writing != null) {
            stale.add(open.writing.flip(y, height));
        }
        super.lfbStore(x, y, data);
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
        if (!super.grSstWinOpen(window, resolution, refresh, colorFormat, origin, colorBuffers, auxBuffers)) {
            return false;
        }
        open = new OpenLocks();
        probe.open(colorFormat, auxBuffers);
        fills.forget();
        modes = new StoreModes();
        modes.origin = origin;
        modes.callLanes = colorFormat.value();
        width = Math.clamp(device.grSstScreenWidth(), 0, ROW_PIXELS);
        height = Math.clamp(device.grSstScreenHeight(), 0, ROW_PIXELS);
        stale = new StaleRows(height);
        color = new byte[Short.BYTES * width * height];
        aux = new byte[color.length];
        return true;
    }

    @Override
    public void grSstWinClose() {
        open = new OpenLocks();
        super.grSstWinClose();
    }

    @Override
    public void grGlideShutdown() {
        open = new OpenLocks();
        super.grGlideShutdown();
    }

    @Override
    public boolean grLfbLock(
            LockType type, Buffer buffer, LfbWriteMode writeMode, Origin origin, boolean pixelPipeline, LfbInfo info) {
        if (!super.grLfbLock(type, buffer, writeMode, origin, pixelPipeline, info)) {
            info.strideInBytes = 0;
            return false;
        }
        Lock lock =
                new Lock(type, buffer, info.writeMode, origin, pixelPipeline, modes.constantAlpha, modes.constantDepth);
        open.add(lock);
        if (Pixels.isWrite(type)) {
            writeMapping.resize(width, height, lock.pixelBytes());
            fill = fills.find(lock, modes, fogTable);
            fillForWriting(0, height);
            info.strideInBytes = writeMapping.stride();
        } else {
            fillForReading(0, height);
            info.strideInBytes = Short.BYTES * ROW_PIXELS;
        }
        return true;
    }

    @Override
    public boolean grLfbUnlock(LockType type, Buffer buffer) {
        boolean wasOpen = super.grLfbUnlock(type, buffer);
        if (wasOpen && Pixels.isWrite(type)) {
            open.writing = null;
        } else if (wasOpen) {
            open.reading = null;
        }
        return wasOpen;
    }

    @Override
    public void close() {
        probe.close();
    }

    /** Takes rows of the screen. */
    private void fillForReading(int first, int end) {
        Lock lock = open.reading;
        if (lock == null) {
            return;
        }
        read(lock.buffer(), first, end, color);
        int rowBytes = Short.BYTES * width;
        for (int row = first; row < end; row++) {
            int start = lock.flip(row, height) * Short.BYTES * ROW_PIXELS;
            readMapping.put(start, color, (row - first) * rowBytes, rowBytes);
        }
    }

    private void fillForWriting(int first, int end) {
        Lock lock = open.writing;
        if (lock == null || fill == null) {
            return;
        }
        if (fill.readsColor()) {
            read(lock.colorBuffer(), first, end, color);
        }
        if (fill.readsAux()) {
            read(Buffer.GR_BUFFER_AUXBUFFER, first, end, aux);
        }
        ShortBuffer colorRows = Pixels.halves(color), auxRows = Pixels.halves(aux);
        Row picture = Row.of(width, 0);
        int[] pixels = new int[width];
        for (int row = first; row < end; row++) {
            colorRows.get(picture.colors());
            auxRows.get(picture.aux());
            int y = lock.flip(row, height);
            fill.choose(y, picture, pixels);
            writeMapping.fill(y, pixels, modes);
        }
    }

    private void read(Buffer buffer, int first, int end, byte[] pixels) {
        open.stepAside(
                device, modes, () -> device.grLfbReadRegion(buffer, 0, first, width, end - first, 2 * width, pixels));
    }
}
