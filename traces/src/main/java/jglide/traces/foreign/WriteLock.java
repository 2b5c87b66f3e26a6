package jglide.traces.foreign;

import java.util.Arrays;
import java.util.Objects;
import jglide.api.constants.LfbWriteMode;
import jglide.api.constants.Resolution;
import jglide.traces.Call;
import jglide.traces.Invocation;
import jglide.traces.codec.Malformed;
import jglide.traces.play.LockFollower;

/** The open write lock. A tracer cannot see a program's stores, so it copies all the locked memory at the unlock. */
public final class WriteLock {

    /** The linear frame buffer's side in pixels. */
    private static final int SIDE = 1024;

    private final CaptureEntries entries;
    private int width = SIDE, height = SIDE;

    private final LockFollower locks = new LockFollower();

    public WriteLock(CaptureEntries entries) {
        this.entries = entries;
    }

    void follow(Invocation call) {
        locks.follow(call);
        if (call.call() == Call.grSstWinOpen) {
            Resolution resolution = new Resolution(call.word("resolution"));
            width = resolution.width() == 0 ? SIDE : Math.min(SIDE, resolution.width());
            height = resolution.height() == 0 ? SIDE : Math.min(SIDE, resolution.height());
        }
    }

    public boolean isOpen() {
        return locks.writing() != null;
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
        int pixelBytes =
                new LfbWriteMode(Objects.requireNonNull(locks.writing()).word("writeMode")).pixelBytes();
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
