package jglide.bridge.lfb;

import jglide.api.Glide;
import jglide.api.LfbInfo;
import jglide.api.constants.Buffer;
import jglide.api.constants.LfbWriteMode;
import jglide.api.constants.LockType;
import jglide.api.constants.Origin;

/** An open lock, with the mode that it was granted, and the constant alpha and depth that its stores get. */
record Lock(
        LockType type, Buffer buffer, LfbWriteMode mode, Origin origin, boolean pixelPipeline, int alpha, int depth) {
    Lock from(Origin other) {
        return new Lock(type, buffer, mode, other, pixelPipeline, alpha, depth);
    }

    Lock withConstants(int newAlpha, int newDepth) {
        return new Lock(type, buffer, mode, origin, pixelPipeline, newAlpha, newDepth & 0xFFFF);
    }

    /** Turns a row of the screen into one of the pointer, or back. */
    int flip(int row, int height) {
        return origin.equals(Origin.GR_ORIGIN_UPPER_LEFT) ? row : height - 1 - row;
    }

    int pixelBytes() {
        return Pixels.bytes(mode.value());
    }

    /** Returns where a write lock's colours go. The pixel pipeline gives even a depth alone a colour. */
    Buffer colorBuffer() {
        return buffer.equals(Buffer.GR_BUFFER_AUXBUFFER) ? Buffer.GR_BUFFER_FRONTBUFFER : buffer;
    }

    void release(Glide glide) {
        glide.grLfbUnlock(type, buffer);
    }

    /** Leaves the constants as this lock has them. */
    void retake(Glide glide) {
        glide.grLfbConstantAlpha(alpha);
        glide.grLfbConstantDepth(depth);
        glide.grLfbLock(type, buffer, mode, origin, pixelPipeline, new LfbInfo());
    }
}
