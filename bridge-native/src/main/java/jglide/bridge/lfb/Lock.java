package jglide.bridge.lfb;

import static jglide.api.constants.LfbWriteMode.GR_LFBWRITEMODE_565;

import jglide.api.Glide;
import jglide.api.LfbInfo;
import jglide.api.constants.Buffer;
import jglide.api.constants.LfbWriteMode;
import jglide.api.constants.LockType;
import jglide.api.constants.Origin;

/** A lock as it was granted, and the memory that it points at. A read lock's mode is RGB 565. */
record Lock(LockType type, Buffer buffer, LfbWriteMode mode, Origin origin, boolean pixelPipeline, Aperture aperture) {
    /** Returns whether a store through this lock of what the other one shows would leave that pixel much as it is. */
    boolean isLaidOutLike(Lock reading) {
        boolean samePixels = mode.equals(GR_LFBWRITEMODE_565) || buffer.equals(Buffer.GR_BUFFER_AUXBUFFER);
        return samePixels && !pixelPipeline && buffer.equals(reading.buffer) && origin.equals(reading.origin);
    }

    boolean take(Glide glide, Origin from) {
        return glide.grLfbLock(type, buffer, mode, from, pixelPipeline, new LfbInfo());
    }

    void release(Glide glide) {
        glide.grLfbUnlock(type, buffer);
    }
}
