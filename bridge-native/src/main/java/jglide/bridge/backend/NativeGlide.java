package jglide.bridge.backend;

import com.sun.jna.Callback;
import com.sun.jna.CallbackReference;
import com.sun.jna.Pointer;
import java.util.Map;
import java.util.WeakHashMap;
import jglide.api.ErrorCallback;
import jglide.api.GlideState;
import jglide.api.LfbInfo;
import jglide.api.Vertex;
import jglide.api.constants.Buffer;
import jglide.api.constants.ColorFormat;
import jglide.api.constants.LfbSourceFormat;
import jglide.api.constants.LfbWriteMode;
import jglide.api.constants.LockType;
import jglide.api.constants.Origin;
import jglide.api.constants.Refresh;
import jglide.api.constants.Resolution;
import jglide.api.spi.LfbLocks;
import jglide.bridge.channel.Protocol;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** The calls that need more than laying out: those with a pointer, and those whose arrays could be overrun. */
final class NativeGlide extends MarshallingGlide {
    /** {@code GrErrorCallbackFnc_t}. */
    public interface NativeErrors extends Callback {
        void report(String message, int fatal);
    }

    private static final int LONGEST_SIDE = 2048;

    private record Mapping(Pointer pointer, int stride, int pixelBytes) {}

    final NativeDisplay display = new NativeDisplay(this);

    private ErrorCallback errors =
            (message, _) -> LoggerFactory.getLogger(NativeGlide.class).warn("{}", message);
    private final NativeErrors nativeErrors =
            (message, fatal) -> errors.error(String.valueOf(message).strip(), fatal != 0);
    private final String path;
    private final LfbLocks<Mapping> locks = new LfbLocks<>();
    private final Map<GlideState, ColorFormat> savedLanes = new WeakHashMap<>();
    private ColorFormat lanes = ColorFormat.GR_COLORFORMAT_ARGB;
    private boolean started, windowRefused;

    NativeGlide(String path, Functions library, Scratch scratch) {
        super(library, scratch);
        this.path = path;
    }

    boolean isStarted() {
        return started;
    }

    @Override
    public void grErrorSetCallback(ErrorCallback callback) {
        errors = callback;
    }

    /** A library's own error callback would end the process. */
    @Override
    public void grGlideInit() {
        scratch.begin();
        library.grErrorSetCallback(Pointer.nativeValue(CallbackReference.getFunctionPointer(nativeErrors)));
        super.grGlideInit();
        started = true;
    }

    @Override
    public void grGlideShutdown() {
        super.grGlideShutdown();
        started = false;
        forgetWindow();
    }

    /** The window that a trace names is long gone, so the library opens its own. */
    @Override
    public boolean grSstWinOpen(
            int window,
            Resolution resolution,
            Refresh refresh,
            ColorFormat colorFormat,
            Origin origin,
            int colorBuffers,
            int auxBuffers) {
        windowRefused = !super.grSstWinOpen(0, resolution, refresh, colorFormat, origin, colorBuffers, auxBuffers);
        if (windowRefused) {
            return false;
        }
        forgetWindow();
        display.open(Math.clamp(grSstScreenWidth(), 1, LONGEST_SIDE), Math.clamp(grSstScreenHeight(), 1, LONGEST_SIDE));
        return true;
    }

    @Override
    public void grSstWinClose() {
        super.grSstWinClose();
        forgetWindow();
    }

    /** Reading the screen would disturb an open lock. */
    @Override
    public void grBufferSwap(int interval) {
        if (locks.isEmpty()) {
            display.swap(() -> super.grBufferSwap(interval));
        } else {
            super.grBufferSwap(interval);
        }
    }

    private void forgetWindow() {
        display.close();
        locks.clear();
        lanes = ColorFormat.GR_COLORFORMAT_ARGB;
    }

    @Override
    public void grLfbWriteColorFormat(ColorFormat format) {
        lanes = format.isNamed() ? format : lanes;
        super.grLfbWriteColorFormat(format);
    }

    @Override
    public void grGlideGetState(GlideState slot) {
        savedLanes.put(slot, lanes);
        super.grGlideGetState(slot);
    }

    @Override
    public void grGlideSetState(GlideState slot) {
        lanes = savedLanes.getOrDefault(slot, lanes);
        super.grGlideSetState(slot);
    }

    /** Reads a whole buffer with red in the high bits. Under other lanes, some libraries put blue there. */
    void readBuffer(Buffer buffer, byte[] pixels) {
        boolean otherLanes = !lanes.equals(ColorFormat.GR_COLORFORMAT_ARGB);
        if (otherLanes) {
            super.grLfbWriteColorFormat(ColorFormat.GR_COLORFORMAT_ARGB);
        }
        grLfbReadRegion(buffer, 0, 0, display.width(), display.height(), Short.BYTES * display.width(), pixels);
        if (otherLanes) {
            super.grLfbWriteColorFormat(lanes);
        }
    }

    @Override
    public boolean grLfbLock(
            LockType type, Buffer buffer, LfbWriteMode writeMode, Origin origin, boolean pixelPipeline, LfbInfo info) {
        if (!super.grLfbLock(type, buffer, writeMode, origin, pixelPipeline, info) || scratch.lockPointer == 0) {
            return false;
        }
        int pixelBytes = type.writes() ? info.writeMode.pixelBytes() : Short.BYTES;
        locks.take(type, new Mapping(new Pointer(scratch.lockPointer), info.strideInBytes, pixelBytes));
        return true;
    }

    @Override
    public boolean grLfbUnlock(LockType type, Buffer buffer) {
        boolean wasOpen = super.grLfbUnlock(type, buffer);
        if (wasOpen) {
            locks.release(type);
        }
        return wasOpen;
    }

    @Override
    public void lfbStore(int x, int y, byte[] data) {
        Pointer run = locate("lfbStore", locks.get(LockType.GR_LFB_WRITE_ONLY), x, y, data.length);
        if (run != null) {
            run.write(0, data, 0, data.length);
        }
    }

    @Override
    public void lfbLoad(int x, int y, byte[] data) {
        Pointer run = locate("lfbLoad", locks.get(LockType.GR_LFB_READ_ONLY), x, y, data.length);
        if (run != null) {
            run.read(0, data, 0, data.length);
        }
    }

    private @Nullable Pointer locate(String call, @Nullable Mapping lock, int x, int y, int bytes) {
        if (lock == null) {
            drop(call, "no lock is open");
            return null;
        }
        long start = (long) x * lock.pixelBytes;
        if (x < 0 || !display.contains(0, y, 0, 1) || start + bytes > lock.stride) {
            drop(call, bytes + " bytes at " + x + ", " + y + " leave the library's frame buffer");
            return null;
        }
        return lock.pointer.share((long) y * lock.stride + start);
    }

    @Override
    public boolean grLfbWriteRegion(
            Buffer buffer, int x, int y, LfbSourceFormat format, int columns, int rows, int stride, byte[] data) {
        long rowBytes = (long) columns * format.pixelBytes();
        if (!isRegion("grLfbWriteRegion", x, y, columns, rows, rowBytes, Math.abs((long) stride), data)) {
            return false;
        }
        scratch.begin();
        long firstRow = scratch.put(data) + (stride < 0 && rows > 0 ? (rows - 1L) * -stride : 0);
        return library.grLfbWriteRegion(buffer.value(), x, y, format.value(), columns, rows, stride, firstRow) != 0;
    }

    @Override
    public boolean grLfbReadRegion(Buffer buffer, int x, int y, int columns, int rows, int stride, byte[] data) {
        long rowBytes = (long) columns * Short.BYTES;
        return isRegion("grLfbReadRegion", x, y, columns, rows, rowBytes, Integer.toUnsignedLong(stride), data)
                && super.grLfbReadRegion(buffer, x, y, columns, rows, stride, data);
    }

    private boolean isRegion(
            String call, int x, int y, int columns, int rows, long rowBytes, long stride, byte[] data) {
        if (!display.contains(x, y, columns, rows)) {
            return drop(call, columns + " x " + rows + " pixels at " + x + ", " + y + " leave the screen");
        }
        long needed = rows == 0 ? 0 : (rows - 1) * stride + rowBytes;
        return needed <= Math.min(data.length, Scratch.CAPACITY / 2)
                || drop(call, "data has " + data.length + " bytes but needs " + needed);
    }

    /** A wrapper that is made to draw without its window may crash. */
    @Override
    boolean hasWindow(String call) {
        if (windowRefused && !display.isOpen()) {
            throw new IllegalArgumentException(
                    path + ": cannot draw, since the library could not open its window; it may need a display");
        }
        return display.isOpen() || drop(call, "no window is open");
    }

    @Override
    boolean isPolygon(String call, int count, int @Nullable [] indices, Vertex[] vertices) {
        int length = indices == null ? vertices.length : indices.length;
        if (count < 0 || count > Math.min(length, Protocol.MOST_VERTICES)) {
            return drop(call, "count is " + count + " but the array has " + length + " elements");
        }
        for (int i = 0; indices != null && i < count; i++) {
            if (indices[i] < 0 || indices[i] >= vertices.length) {
                return drop(call, "index " + indices[i] + " is not one of the " + vertices.length + " vertices");
            }
        }
        return true;
    }

    private boolean drop(String call, String cause) {
        errors.error(call + ": " + cause, true);
        return false;
    }
}
