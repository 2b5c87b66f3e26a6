package jglide.bridge.lfb;

import static jglide.api.constants.LockType.GR_LFB_READ_ONLY;
import static jglide.api.constants.LockType.GR_LFB_WRITE_ONLY;

import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import jglide.api.Glide;
import jglide.api.GlideState;
import jglide.api.LfbInfo;
import jglide.api.Vertex;
import jglide.api.constants.Buffer;
import jglide.api.constants.ColorFormat;
import jglide.api.constants.DitherMode;
import jglide.api.constants.LfbSourceFormat;
import jglide.api.constants.LfbWriteMode;
import jglide.api.constants.LockType;
import jglide.api.constants.Origin;
import jglide.api.constants.Refresh;
import jglide.api.constants.Resolution;
import jglide.api.register.Address;
import jglide.api.spi.LfbLocks;
import jglide.traces.Call;
import jglide.traces.ForwardingGlide;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the memory behind a program's locks in step with the frame buffer. That memory may be written only while the
 * program waits, so the program waits for each call as long as {@link #needsWaiting} says. {@link #endCall} must follow
 * every call.
 */
public final class MappedLocks extends ForwardingGlide {
    /** After its last lock, a program is made to wait for this many calls at most, in case it takes another. */
    private static final int LINGERING_CALLS = 16;

    private final Glide target, device;
    private final ByteBuffer mainMemory, spareMemory;
    private final LfbLocks<Lock> open = new LfbLocks<>();
    private final Map<GlideState, StoreModes> savedModes = new WeakHashMap<>();
    private final BitSet allRows = new BitSet();
    private StoreModes modes = StoreModes.OF_NEW_WINDOW;
    private ChangedRows changed = new ChangedRows(0);

    /** The spare one serves a lock on one buffer while another buffer is locked, so that a program can copy between them. */
    private Aperture main, spare;

    /** The latest write lock. Its pointer takes stores even after it has ended. */
    private @Nullable Lock storing;

    private @Nullable HarmlessFill fill;
    private List<?> lastRequest = List.of();
    private int width, height, callsSinceLock, latestAperture;
    private boolean waiting;

    /**
     * Decorates a target.
     *
     * @param device the device behind the target, for the reads that the program has not asked for
     */
    public MappedLocks(Glide target, Glide device, ByteBuffer mainMemory, ByteBuffer spareMemory) {
        super(target);
        this.target = target;
        this.device = device;
        this.mainMemory = mainMemory;
        this.spareMemory = spareMemory;
        main = spare = new Aperture(mainMemory, 0, 0);
    }

    /** Returns whether the program must wait for its next call. */
    public boolean needsWaiting() {
        return waiting;
    }

    /** Returns whether the program has a pointer to store through, and so must {@link #collectStores} before a swap. */
    public boolean takesStores() {
        return storing != null;
    }

    /** Returns what the latest lock points at: 0 for the main memory, and 1 for the spare. */
    public int latestAperture() {
        return latestAperture;
    }

    /** Takes a vertex of the call that comes next. */
    public void expectCorner(Vertex vertex) {
        changed.addCorner(vertex);
    }

    /** Notes that any pixel may change, or have changed by calls that went past this decorator. */
    public void expectAnyChange() {
        changed.addAll();
    }

    /** Passes on all stores so far, and prepares for any change. It counts as a call, for which the program must wait. */
    public void collectStores() {
        waiting = true;
        collect(allRows);
        changed.addAll();
    }

    /** Passes on the stores that the monitor would show, even while the program runs. Returns whether there were any. */
    public boolean collectVisibleStores() {
        return storing != null && storing.buffer().equals(Buffer.GR_BUFFER_FRONTBUFFER) && collect(allRows);
    }

    /** Brings the memory up to date if the program is waiting, and returns whether it was. */
    public boolean endCall() {
        if (!waiting) {
            return false;
        }
        callsSinceLock++;
        outdate();
        Lock reading = open.get(GR_LFB_READ_ONLY);
        if (reading != null) {
            showTruePixels(reading);
        }
        if (storing != null && (reading == null || reading.aperture() != storing.aperture())) {
            storing.aperture().blankOutdatedRows();
        }
        waiting = !open.isEmpty() || storing != null && storing.aperture().showsAnyRow();
        return true;
    }

    /** Stores come before the call, at least in the rows that it changes. */
    @Override
    protected void before(Call call) {
        if (waiting) {
            if (open.isEmpty()
                    && callsSinceLock >= LINGERING_CALLS
                    && storing != null
                    && storing.aperture().showsAnyRow()) {
                changed.addAll();
            }
            BitSet rows = changed.rows();
            boolean onlyThose = open.isEmpty() || open.get(GR_LFB_WRITE_ONLY) == null && rows.isEmpty();
            collect(onlyThose ? rows : allRows);
        }
    }

    /** Returns whether there were stores. Those of a lock that has ended get a lock of their own. */
    private boolean collect(BitSet rows) {
        Lock lock = storing;
        List<Aperture.Run> runs = lock == null
                ? List.of()
                : lock.aperture().collect(rows, lock.mode().pixelBytes());
        if (lock == null || runs.isEmpty()) {
            return false;
        }
        // The chip has one origin for both locks.
        Lock reading = open.get(GR_LFB_READ_ONLY);
        boolean retaken =
                open.get(GR_LFB_WRITE_ONLY) == null && lock.take(target, (reading == null ? lock : reading).origin());
        for (Aperture.Run run : runs) {
            target.lfbStore(run.x(), run.y(), run.pixels());
            changed.add(run.y(), run.y() + 1L);
        }
        if (retaken) {
            lock.release(target);
        }
        if (reading != null && lock.mode().pixelBytes() != Short.BYTES) {
            changed.addAll();
        }
        return true;
    }

    private void outdate() {
        main.outdate(changed.rows());
        spare.outdate(changed.rows());
        changed.clear();
    }

    private void showTruePixels(Lock reading) {
        Aperture aperture = reading.aperture();
        aperture.select(List.of(reading.buffer(), reading.origin(), modes.lanes()), Short.BYTES);
        aperture.outdatedRows().stream().forEach(y -> {
            byte[] row = new byte[Short.BYTES * width];
            device.lfbLoad(0, y, row);
            aperture.show(y, row);
        });
    }

    @Override
    public boolean grLfbLock(
            LockType type, Buffer buffer, LfbWriteMode writeMode, Origin origin, boolean pixelPipeline, LfbInfo info) {
        waiting = true;
        // A lock like the last one refills few rows. Stores in the others show through it, and can be collected later.
        List<?> request = List.of(type, buffer, writeMode, origin, pixelPipeline, modes);
        boolean repeated =
                request.equals(lastRequest) && open.isEmpty() && storing != null && storing.aperture() == main;
        lastRequest = request;
        outdate();
        collect(repeated ? main.outdatedRows() : allRows);
        expectAnyChangeUnderLock();
        if (!target.grLfbLock(type, buffer, writeMode, origin, pixelPipeline, info)) {
            info.strideInBytes = 0;
            return false;
        }
        outdate();
        callsSinceLock = 0;
        Lock other = open.get(type.writes() ? GR_LFB_READ_ONLY : GR_LFB_WRITE_ONLY);
        Aperture aperture = other == null
                ? main
                : other.buffer().equals(buffer) ? other.aperture() : other.aperture() == main ? spare : main;
        latestAperture = aperture == main ? 0 : 1;
        LfbWriteMode mode = type.writes() ? info.writeMode : LfbWriteMode.GR_LFBWRITEMODE_565;
        Lock lock = new Lock(type, buffer, mode, origin, pixelPipeline, aperture);
        open.take(type, lock);
        info.strideInBytes = Aperture.stride(mode.pixelBytes());
        if (type.writes()) {
            prepareForStores(lock, other);
        }
        return true;
    }

    private void prepareForStores(Lock lock, @Nullable Lock reading) {
        storing = lock;
        lock.aperture().select(List.of(lock, modes), lock.mode().pixelBytes());
        if (reading != null) {
            // A read lock's rows cover only a part of those of 32-bit pixels.
            lock.aperture().blankOutdatedRows();
        } else if (HarmlessFill.suits(lock)) {
            if (fill == null || !fill.isFor(lock, modes)) {
                fill = new HarmlessFill(lock, modes, width, height);
            }
            fill.fill(device);
        }
    }

    @Override
    public boolean grLfbUnlock(LockType type, Buffer buffer) {
        Lock lock = open.get(type);
        // True pixels may stay if nothing has turned them, and if they would hide no store that matters.
        boolean endsView = lock != null
                && !type.writes()
                && (callsSinceLock > 1
                        || open.get(GR_LFB_WRITE_ONLY) != null
                        || storing != null && !storing.isLaidOutLike(lock));
        if (endsView) {
            changed.addAll();
        }
        if (!super.grLfbUnlock(type, buffer)) {
            return false;
        }
        open.release(type);
        if (endsView && storing != null) {
            storing.aperture().select(List.of(), storing.mode().pixelBytes());
        }
        return true;
    }

    @Override
    public boolean grLfbWriteRegion(
            Buffer buffer, int x, int y, LfbSourceFormat format, int columns, int rows, int stride, byte[] data) {
        changed.add(y, (long) y + rows);
        expectAnyChangeUnderLock();
        return super.grLfbWriteRegion(buffer, x, y, format, columns, rows, stride, data);
    }

    @Override
    public boolean grLfbReadRegion(Buffer buffer, int x, int y, int columns, int rows, int stride, byte[] data) {
        if (storing != null) {
            // The program waits for the pixels, and they must include its stores.
            waiting = true;
            changed.add(y, (long) y + rows);
        }
        expectAnyChangeUnderLock();
        return super.grLfbReadRegion(buffer, x, y, columns, rows, stride, data);
    }

    /** For the calls that change an open lock's origin, or what its pixels mean. */
    private void expectAnyChangeUnderLock() {
        if (!open.isEmpty()) {
            changed.addAll();
        }
    }

    @Override
    public void grBufferClear(int color, int alpha, int depth) {
        changed.addAll();
        super.grBufferClear(color, alpha, depth);
    }

    @Override
    public void grBufferSwap(int interval) {
        changed.addAll();
        super.grBufferSwap(interval);
    }

    @Override
    public void grSplash(float x, float y, float columns, float rows, int frame) {
        changed.addAll();
        super.grSplash(x, y, columns, rows, frame);
    }

    @Override
    public void grDitherMode(DitherMode mode) {
        use(modes.with(mode));
        super.grDitherMode(mode);
    }

    @Override
    public void grLfbWriteColorFormat(ColorFormat format) {
        use(modes.with(format));
        super.grLfbWriteColorFormat(format);
    }

    @Override
    public void grLfbWriteColorSwizzle(boolean swizzleBytes, boolean swapWords) {
        use(modes.withSwizzle(swizzleBytes, swapWords));
        super.grLfbWriteColorSwizzle(swizzleBytes, swapWords);
    }

    @Override
    public void grGlideGetState(GlideState slot) {
        savedModes.put(slot, modes);
        super.grGlideGetState(slot);
    }

    @Override
    public void grGlideSetState(GlideState slot) {
        use(savedModes.getOrDefault(slot, modes));
        expectAnyChangeUnderLock();
        super.grGlideSetState(slot);
    }

    private void use(StoreModes next) {
        if (waiting && !next.equals(modes)) {
            changed.addAll();
        }
        modes = next;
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
        forgetLocks();
        modes = StoreModes.OF_NEW_WINDOW;
        width = Math.clamp(device.grSstScreenWidth(), 0, Address.LFB_ROW_PIXELS);
        height = Math.clamp(device.grSstScreenHeight(), 0, Address.LFB_ROW_PIXELS);
        main = new Aperture(mainMemory, width, height);
        spare = new Aperture(spareMemory, width, height);
        changed = new ChangedRows(height);
        allRows.clear();
        allRows.set(0, height);
        return true;
    }

    @Override
    public void grSstWinClose() {
        super.grSstWinClose();
        forgetLocks();
    }

    @Override
    public void grGlideShutdown() {
        super.grGlideShutdown();
        forgetLocks();
    }

    private void forgetLocks() {
        open.clear();
        storing = null;
        waiting = true;
    }
}
