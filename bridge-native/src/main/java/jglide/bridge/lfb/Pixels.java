package jglide.bridge.lfb;

import jglide.api.constants.LfbWriteMode;
import jglide.api.constants.LockType;

/** What both directions of the bridge need to know about a lock. */
public final class Pixels {
    private Pixels() {}

    /** Returns whether a lock is for writing, whatever its flags. */
    public static boolean isWrite(LockType type) {
        return (type.value() & LockType.GR_LFB_WRITE_ONLY.value()) != 0;
    }

    /** Returns the size of a pixel in a write mode, or in the source format of the same value. */
    public static int bytes(int mode) {
        boolean wide =
                mode >= LfbWriteMode.GR_LFBWRITEMODE_888.value() && mode < LfbWriteMode.GR_LFBWRITEMODE_ZA16.value();
        return wide ? Integer.BYTES : Short.BYTES;
    }
}
