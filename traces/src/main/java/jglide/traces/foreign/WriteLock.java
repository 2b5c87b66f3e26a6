package jglide.traces.foreign;

import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jglide.api.constants.LfbWriteMode;
import jglide.api.constants.LockType;
import jglide.api.constants.Resolution;
import jglide.traces.Call;
import jglide.traces.codec.Malformed;

/** The open write lock. A tracer cannot see a program's stores, so it copies all the locked memory at the unlock. */
public final class WriteLock {
    private static final Pattern SIZE = Pattern.compile("(\\d+)x(\\d+)");

    /** The linear frame buffer's side in pixels. */
    private static final int SIDE = 1024;

    private final CaptureEntries entries;
    private int width = SIDE, height = SIDE;

    /** 0 while no lock is open. */
    private int pixelBytes;

    public WriteLock(CaptureEntries entries) {
        this.entries = entries;
    }

    public static boolean writes(int lockType) {
        return (lockType & LockType.GR_LFB_WRITE_ONLY.value()) != 0;
    }

    public void windowOpened(Resolution resolution) {
        Matcher size = SIZE.matcher(resolution.toString());
        boolean known = resolution.isNamed() && size.find();
        width = known ? Math.min(SIDE, Integer.parseInt(size.group(1))) : SIDE;
        height = known ? Math.min(SIDE, Integer.parseInt(size.group(2))) : SIDE;
        pixelBytes = 0;
    }

    public void open(int lockType, int mode) {
        if (writes(lockType)) {
            boolean wide = mode >= LfbWriteMode.GR_LFBWRITEMODE_888.value()
                    && mode < LfbWriteMode.GR_LFBWRITEMODE_ZA16.value();
            pixelBytes = wide ? 4 : 2;
        }
    }

    public void close(int lockType) {
        if (writes(lockType)) {
            pixelBytes = 0;
        }
    }

    public boolean isOpen() {
        return pixelBytes > 0;
    }

    /** Stores the pixels on the screen, out of a copy of memory that starts some bytes past the lock's pointer. */
    public void store(long offset, byte[] memory, int stride) throws Malformed {
        if (stride <= 0) {
            throw new Malformed("the locked buffer has rows of " + stride + " bytes");
        }
        if (offset == 0 && memory.length >= (long) stride * height) {
            entries.warn(
                    "the capture does not tell which pixels a program stored under a lock, so all are stored as the traced library had them");
        }
        int rowBytes = Math.min(stride, width * pixelBytes);
        long end = offset + memory.length;
        for (long y = offset / stride; y < height && y * stride < end; y++) {
            long row = y * stride;
            int first = (int) Math.ceilDiv(Math.max(0, offset - row), pixelBytes);
            int past = (int) (Math.min(rowBytes, end - row) / pixelBytes);
            if (first < past) {
                int from = (int) (row + (long) first * pixelBytes - offset);
                byte[] pixels = Arrays.copyOfRange(memory, from, from + (past - first) * pixelBytes);
                entries.add(Call.lfbStore, first, (int) y, entries.buffer().store(pixels));
            }
        }
    }
}
