package jglide.voodoo.driver;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import jglide.api.Board;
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
import jglide.voodoo.chip.Chip;

/** The calls that read and write pixels directly. One read lock and one write lock may be open at once. */
abstract class LfbDriver extends TextureDriver {
    private static final int UNLOCKED = -1;
    private static final int READ = LockType.GR_LFB_READ_ONLY.value();
    private static final int WRITE = LockType.GR_LFB_WRITE_ONLY.value();
    private static final int ROW_PIXELS = Address.LFB_ROW_PIXELS;
    private static final int ROWS = 1024;
    private static final int READ_PIXEL_BYTES = 2;

    /** The buffer that each type of lock holds. */
    private final int[] locks = {UNLOCKED, UNLOCKED};

    private int storedPixelBytes = 2;

    LfbDriver(Chip chip, Board board) {
        super(chip, board);
    }

    final void forgetLocks() {
        locks[READ] = UNLOCKED;
        locks[WRITE] = UNLOCKED;
    }

    @Override
    public final boolean grLfbLock(
            LockType type, Buffer buffer, LfbWriteMode writeMode, Origin origin, boolean pixelPipeline, LfbInfo info) {
        String call = "grLfbLock";
        if (!isLock(call, type, buffer) || !check.legal(call, origin) || !check.present(call, "info", info)) {
            return false;
        }
        boolean fromBottom = !origin.equals(Origin.GR_ORIGIN_UPPER_LEFT);
        if (direction(type) == READ) {
            if (!lockForReading(buffer, fromBottom)) {
                return false;
            }
            info.strideInBytes = ROW_PIXELS * READ_PIXEL_BYTES;
        } else {
            if (!check.legal(call, writeMode)) {
                return false;
            }
            LfbWriteMode mode = writeMode.equals(LfbWriteMode.GR_LFBWRITEMODE_ANY) ? naturalMode(buffer) : writeMode;
            if (!lockForWriting(buffer, mode.value(), fromBottom, pixelPipeline)) {
                return false;
            }
            info.strideInBytes = ROW_PIXELS * storedPixelBytes;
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
        if (locks[READ] != UNLOCKED) {
            return false;
        }
        state.lfbMode
                .set(LfbMode.READ_BUFFER, buffer.value())
                .set(LfbMode.Y_ORIGIN_BOTTOM, fromBottom)
                .send();
        locks[READ] = buffer.value();
        return true;
    }

    /** As in Glide, a format that does not suit the buffer is refused only after the registers have been changed. */
    private boolean lockForWriting(Buffer buffer, int format, boolean fromBottom, boolean pixelPipeline) {
        if (locks[WRITE] != UNLOCKED) {
            return false;
        }
        state.lfbMode
                .set(LfbMode.WRITE_FORMAT, format)
                .set(LfbMode.WRITE_BUFFER, buffer.equals(Buffer.GR_BUFFER_BACKBUFFER))
                .set(LfbMode.Y_ORIGIN_BOTTOM, fromBottom)
                .set(LfbMode.PIXEL_PIPELINE, pixelPipeline)
                .send();
        // The constant depth takes the place of the depth bias until the lock ends.
        state.zaColor.override(ZaColor.DEPTH.of(state.lfbDepth) | ZaColor.ALPHA.of(state.lfbAlpha));
        int fbzMode = FbzMode.DEPTH_BIAS_ENABLE.with(state.fbzMode.value(), false);
        state.fbzMode.override(pixelPipeline ? FbzMode.Y_ORIGIN_BOTTOM.with(fbzMode, fromBottom) : fbzMode);
        if (buffer.equals(Buffer.GR_BUFFER_AUXBUFFER) != (format == LfbWriteMode.GR_LFBWRITEMODE_ZA16.value())) {
            return false;
        }
        locks[WRITE] = buffer.value();
        storedPixelBytes = pixelBytes(format);
        return true;
    }

    private static int pixelBytes(int format) {
        return format >= LfbWriteMode.GR_LFBWRITEMODE_888.value() && format < LfbWriteMode.GR_LFBWRITEMODE_ZA16.value()
                ? 4
                : 2;
    }

    @Override
    public final boolean grLfbUnlock(LockType type, Buffer buffer) {
        if (!isLock("grLfbUnlock", type, buffer) || locks[direction(type)] != buffer.value()) {
            return false;
        }
        unlock(direction(type));
        return true;
    }

    private void unlock(int direction) {
        locks[direction] = UNLOCKED;
        state.zaColor.send();
        state.fbzMode.send();
    }

    /** Drops the flag that asks not to wait, since the chip orders every access behind pending drawing anyway. */
    private static int direction(LockType type) {
        return type.value() & ~LockType.GR_LFB_NOIDLE.value();
    }

    private boolean isLock(String call, LockType type, Buffer buffer) {
        return isOpenBuffer(call, buffer)
                && check.present(call, "type", type)
                && (direction(type) == READ || direction(type) == WRITE || check.illegal(call, type));
    }

    private boolean isOpenBuffer(String call, Buffer buffer) {
        return check.window(call)
                && check.legal(call, buffer)
                && (buffer.value() <= Buffer.GR_BUFFER_AUXBUFFER.value()
                        || check.drop(call, buffer + " is not the front, back or auxiliary buffer"));
    }

    @Override
    public final void grLfbConstantAlpha(int alpha) {
        if (check.window("grLfbConstantAlpha")) {
            state.lfbAlpha = alpha;
        }
    }

    @Override
    public final void grLfbConstantDepth(int depth) {
        if (check.window("grLfbConstantDepth")) {
            state.lfbDepth = depth;
        }
    }

    @Override
    public final void grLfbWriteColorFormat(ColorFormat format) {
        String call = "grLfbWriteColorFormat";
        if (check.window(call) && check.legal(call, format)) {
            state.lfbMode.set(LfbMode.RGBA_LANES, format.value()).send();
        }
    }

    @Override
    public final void grLfbWriteColorSwizzle(boolean swizzleBytes, boolean swapWords) {
        if (check.window("grLfbWriteColorSwizzle")) {
            state.lfbMode
                    .set(LfbMode.SWIZZLE_BYTES_ON_WRITE, swizzleBytes)
                    .set(LfbMode.SWAP_WORDS_ON_WRITE, swapWords)
                    .send();
        }
    }

    @Override
    public final boolean grLfbWriteRegion(
            Buffer buffer, int x, int y, LfbSourceFormat format, int width, int height, int stride, byte[] data) {
        String call = "grLfbWriteRegion";
        if (!isOpenBuffer(call, buffer) || !check.legal(call, format)) {
            return false;
        }
        if (format.equals(LfbSourceFormat.GR_LFB_SRC_FMT_RLE16)) {
            return check.drop(call, "Voodoo Graphics cannot take " + format);
        }
        int pixelBytes = pixelBytes(format.value());
        if (!isRegion(call, x, y, width, height, pixelBytes, Math.abs((long) stride), data)
                || !lockForWriting(buffer, format.value(), false, false)) {
            return false;
        }
        int firstRow = stride < 0 ? (height - 1) * -stride : 0;
        for (int row = 0; row < height && width > 0; row++) {
            chip.writeBurst(address(x, y + row, pixelBytes), data, firstRow + row * stride, width * pixelBytes);
        }
        unlock(WRITE);
        return true;
    }

    @Override
    public final boolean grLfbReadRegion(Buffer buffer, int x, int y, int width, int height, int stride, byte[] data) {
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

    @Override
    public final void lfbStore(int x, int y, byte[] data) {
        if (isRun("lfbStore", WRITE, x, y, storedPixelBytes, data)) {
            chip.writeBurst(address(x, y, storedPixelBytes), data, 0, data.length);
        }
    }

    @Override
    public final void lfbLoad(int x, int y, byte[] data) {
        if (isRun("lfbLoad", READ, x, y, READ_PIXEL_BYTES, data)) {
            chip.readBurst(address(x, y, READ_PIXEL_BYTES), data, 0, data.length);
        }
    }

    private boolean isRun(String call, int direction, int x, int y, int pixelBytes, byte[] data) {
        return check.window(call)
                && (locks[direction] != UNLOCKED
                        || check.drop(call, direction == READ ? "no read lock is open" : "no write lock is open"))
                && check.present(call, "data", data)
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

    final void saveLocks(DataOutput out) throws IOException {
        out.writeByte(locks[READ]);
        out.writeByte(locks[WRITE]);
        out.writeBoolean(storedPixelBytes == 4);
    }

    final void restoreLocks(DataInput in) throws IOException {
        locks[READ] = in.readByte();
        locks[WRITE] = in.readByte();
        storedPixelBytes = in.readBoolean() ? 4 : 2;
    }
}
