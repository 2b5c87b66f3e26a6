package jglide.voodoo.driver;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import jglide.api.LfbInfo;
import jglide.api.constants.Buffer;
import jglide.api.constants.ColorFormat;
import jglide.api.constants.LfbSourceFormat;
import jglide.api.constants.LfbWriteMode;
import jglide.api.constants.LockType;
import jglide.api.constants.Origin;
import jglide.api.register.Address;
import jglide.api.register.FbzMode;
import jglide.api.register.LfbMode;
import jglide.api.register.ZaColor;
import jglide.api.spi.Checks;
import jglide.api.spi.LfbLocks;
import jglide.voodoo.chip.Chip;
import org.jspecify.annotations.Nullable;

/** The calls that read and write pixels directly. One read lock and one write lock may be open at once. */
final class LfbDriver {
    private static final LockType READ = LockType.GR_LFB_READ_ONLY, WRITE = LockType.GR_LFB_WRITE_ONLY;
    private static final int ROW_PIXELS = Address.LFB_ROW_PIXELS;
    private static final int ROWS = 1024;
    private static final int READ_PIXEL_BYTES = 2;

    /** Stands for the buffer of a lock that is not open, in a save state. */
    private static final int UNLOCKED = -1;

    private record Lock(Buffer buffer, int pixelBytes) {}

    private final LfbLocks<Lock> locks = new LfbLocks<>();
    private final Chip chip;
    private final DrawingState state;
    private final Checks check;

    LfbDriver(Chip chip, DrawingState state, Checks check) {
        this.chip = chip;
        this.state = state;
        this.check = check;
    }

    void forgetLocks() {
        locks.clear();
    }

    boolean grLfbLock(
            LockType type, Buffer buffer, LfbWriteMode writeMode, Origin origin, boolean pixelPipeline, LfbInfo info) {
        String call = "grLfbLock";
        if (!isLock(call, type, buffer) || !check.legal(call, origin) || !check.present(call, "info", info)) {
            return false;
        }
        boolean fromBottom = !origin.equals(Origin.GR_ORIGIN_UPPER_LEFT);
        if (!type.writes()) {
            if (!lockForReading(buffer, fromBottom)) {
                return false;
            }
            info.strideInBytes = ROW_PIXELS * READ_PIXEL_BYTES;
        } else {
            if (!check.legal(call, writeMode)) {
                return false;
            }
            LfbWriteMode mode = writeMode.equals(LfbWriteMode.GR_LFBWRITEMODE_ANY) ? naturalMode(buffer) : writeMode;
            if (!lockForWriting(buffer, mode, fromBottom, pixelPipeline)) {
                return false;
            }
            info.strideInBytes = ROW_PIXELS * mode.pixelBytes();
            info.writeMode = mode;
        }
        info.origin = origin;
        return true;
    }

    private static LfbWriteMode naturalMode(Buffer buffer) {
        return buffer.equals(Buffer.GR_BUFFER_AUXBUFFER)
                ? LfbWriteMode.GR_LFBWRITEMODE_ZA16
                : LfbWriteMode.GR_LFBWRITEMODE_565;
    }

    private boolean lockForReading(Buffer buffer, boolean fromBottom) {
        if (locks.get(READ) != null) {
            return false;
        }
        state.lfbMode
                .set(LfbMode.READ_BUFFER, buffer.value())
                .set(LfbMode.Y_ORIGIN_BOTTOM, fromBottom)
                .send();
        locks.take(READ, new Lock(buffer, READ_PIXEL_BYTES));
        return true;
    }

    /** As in Glide, a format that does not suit the buffer is refused only after the registers have been changed. */
    private boolean lockForWriting(Buffer buffer, LfbWriteMode mode, boolean fromBottom, boolean pixelPipeline) {
        if (locks.get(WRITE) != null) {
            return false;
        }
        state.lfbMode
                .set(LfbMode.WRITE_FORMAT, mode.value())
                .set(LfbMode.WRITE_BUFFER, buffer.equals(Buffer.GR_BUFFER_BACKBUFFER))
                .set(LfbMode.Y_ORIGIN_BOTTOM, fromBottom)
                .set(LfbMode.PIXEL_PIPELINE, pixelPipeline)
                .send();
        // The constant depth takes the place of the depth bias until the lock ends.
        state.zaColor.override(ZaColor.DEPTH.of(state.lfbDepth) | ZaColor.ALPHA.of(state.lfbAlpha));
        int fbzMode = FbzMode.DEPTH_BIAS_ENABLE.with(state.fbzMode.value(), false);
        state.fbzMode.override(pixelPipeline ? FbzMode.Y_ORIGIN_BOTTOM.with(fbzMode, fromBottom) : fbzMode);
        if (buffer.equals(Buffer.GR_BUFFER_AUXBUFFER) != mode.equals(LfbWriteMode.GR_LFBWRITEMODE_ZA16)) {
            return false;
        }
        locks.take(WRITE, new Lock(buffer, mode.pixelBytes()));
        return true;
    }

    boolean grLfbUnlock(LockType type, Buffer buffer) {
        Lock lock = isLock("grLfbUnlock", type, buffer) ? locks.get(type) : null;
        if (lock == null || !lock.buffer().equals(buffer)) {
            return false;
        }
        unlock(type);
        return true;
    }

    private void unlock(LockType type) {
        locks.release(type);
        state.zaColor.send();
        state.fbzMode.send();
    }

    /** The flag that asks not to wait has no effect, since the chip orders every access behind pending drawing. */
    private boolean isLock(String call, LockType type, Buffer buffer) {
        return isOpenBuffer(call, buffer)
                && check.present(call, "type", type)
                && ((type.value() & ~(WRITE.value() | LockType.GR_LFB_NOIDLE.value())) == 0
                        || check.illegal(call, type));
    }

    private boolean isOpenBuffer(String call, Buffer buffer) {
        return check.window(call)
                && check.legal(call, buffer)
                && (buffer.value() <= Buffer.GR_BUFFER_AUXBUFFER.value()
                        || check.drop(call, buffer + " is not the front, back or auxiliary buffer"));
    }

    void grLfbConstantAlpha(int alpha) {
        if (check.window("grLfbConstantAlpha")) {
            state.lfbAlpha = alpha;
        }
    }

    void grLfbConstantDepth(int depth) {
        if (check.window("grLfbConstantDepth")) {
            state.lfbDepth = depth;
        }
    }

    void grLfbWriteColorFormat(ColorFormat format) {
        String call = "grLfbWriteColorFormat";
        if (check.window(call) && check.legal(call, format)) {
            state.lfbMode.set(LfbMode.RGBA_LANES, format.value()).send();
        }
    }

    void grLfbWriteColorSwizzle(boolean swizzleBytes, boolean swapWords) {
        if (check.window("grLfbWriteColorSwizzle")) {
            state.lfbMode
                    .set(LfbMode.SWIZZLE_BYTES_ON_WRITE, swizzleBytes)
                    .set(LfbMode.SWAP_WORDS_ON_WRITE, swapWords)
                    .send();
        }
    }

    boolean grLfbWriteRegion(
            Buffer buffer, int x, int y, LfbSourceFormat format, int width, int height, int stride, byte[] data) {
        String call = "grLfbWriteRegion";
        if (!isOpenBuffer(call, buffer) || !check.legal(call, format)) {
            return false;
        }
        if (format.equals(LfbSourceFormat.GR_LFB_SRC_FMT_RLE16)) {
            return check.drop(call, "Voodoo Graphics cannot take " + format);
        }
        int pixelBytes = format.pixelBytes();
        if (!isRegion(call, x, y, width, height, pixelBytes, Math.abs((long) stride), data)
                || !lockForWriting(buffer, new LfbWriteMode(format.value()), false, false)) {
            return false;
        }
        int firstRow = stride < 0 ? (height - 1) * -stride : 0;
        for (int row = 0; row < height && width > 0; row++) {
            chip.writeBurst(address(x, y + row, pixelBytes), data, firstRow + row * stride, width * pixelBytes);
        }
        unlock(WRITE);
        return true;
    }

    boolean grLfbReadRegion(Buffer buffer, int x, int y, int width, int height, int stride, byte[] data) {
        String call = "grLfbReadRegion";
        if (!isOpenBuffer(call, buffer)
                || !isRegion(call, x, y, width, height, READ_PIXEL_BYTES, Integer.toUnsignedLong(stride), data)
                || !lockForReading(buffer, false)) {
            return false;
        }
        for (int row = 0; row < height && width > 0; row++) {
            chip.readBurst(address(x, y + row, READ_PIXEL_BYTES), data, row * stride, width * READ_PIXEL_BYTES);
        }
        unlock(READ);
        return true;
    }

    void lfbStore(int x, int y, byte[] data) {
        Lock lock = locks.get(WRITE);
        if (isRun("lfbStore", lock, "write", x, y, data) && lock != null) {
            chip.writeBurst(address(x, y, lock.pixelBytes()), data, 0, data.length);
        }
    }

    void lfbLoad(int x, int y, byte[] data) {
        if (isRun("lfbLoad", locks.get(READ), "read", x, y, data)) {
            chip.readBurst(address(x, y, READ_PIXEL_BYTES), data, 0, data.length);
        }
    }

    private boolean isRun(String call, @Nullable Lock lock, String kind, int x, int y, byte[] data) {
        if (!check.window(call)) {
            return false;
        }
        if (lock == null) {
            return check.drop(call, "no " + kind + " lock is open");
        }
        int pixelBytes = lock.pixelBytes();
        return check.present(call, "data", data)
                && (data.length % pixelBytes == 0
                        || check.drop(call, data.length + " bytes are not whole pixels of " + pixelBytes))
                && isRegion(call, x, y, data.length / pixelBytes, 1, pixelBytes, 0, data)
                && data.length > 0;
    }

    private boolean isRegion(
            String call, int x, int y, int width, int height, int pixelBytes, long stride, byte[] data) {
        if ((x | y | width | height) < 0 || width > ROW_PIXELS - x || height > ROWS - y) {
            return check.drop(
                    call,
                    width + " x " + height + " pixels at " + x + ", " + y + " leave the frame buffer's 1024 x 1024");
        }
        return check.holds(
                call, "data", data, width == 0 || height == 0 ? 0 : (height - 1) * stride + (long) width * pixelBytes);
    }

    private static int address(int x, int y, int pixelBytes) {
        return Address.LFB + (y * ROW_PIXELS + x) * pixelBytes;
    }

    void save(DataOutput out) throws IOException {
        Lock reading = locks.get(READ), writing = locks.get(WRITE);
        out.writeByte(reading == null ? UNLOCKED : reading.buffer().value());
        out.writeByte(writing == null ? UNLOCKED : writing.buffer().value());
        out.writeBoolean(writing != null && writing.pixelBytes() == 4);
    }

    /** Returns whether the locks are possible ones. */
    boolean restore(DataInput in) throws IOException {
        int read = in.readByte(), written = in.readByte(), writtenPixelBytes = in.readBoolean() ? 4 : 2;
        locks.clear();
        return restore(READ, read, READ_PIXEL_BYTES) && restore(WRITE, written, writtenPixelBytes);
    }

    private boolean restore(LockType type, int buffer, int pixelBytes) {
        if (buffer != UNLOCKED) {
            locks.take(type, new Lock(new Buffer(buffer), pixelBytes));
        }
        return buffer >= UNLOCKED && buffer <= Buffer.GR_BUFFER_AUXBUFFER.value();
    }
}
