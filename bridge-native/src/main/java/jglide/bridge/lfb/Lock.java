package jglide.bridge.lfb;

import jglide.api.Glide;
import jglide.api.LfbInfo;
import jglide.api.constants.Buffer;
import jglide.api.constants.LfbWriteMode;
import jglide.api.constants.LockType;
import jglide.api.constants.Origin;

/** An open lock, with the mode that it was granted. */
record Lock(LockType type, Buffer buffer, LfbWriteMode mode, Origin origin, boolean pixelPipeline) {
    /** Returns the row of the screen that a row of the pointer stands for. */
    int screenRow(int row, int height) {
        return origin.equals(Origin.GR_ORIGIN_UPPER_LEFT) ? row : height - 1 - row;
    }

    void release(Glide glide) {
        glide.grLfbUnlock(type, buffer);
    }

    void retake(Glide glide) {
        glide.grLfbLock(type, buffer, mode, origin, pixelPipeline, new LfbInfo());
    }
}
