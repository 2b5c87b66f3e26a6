package jglide.api;

import static jglide.api.declaration.C.Type.U16;
import static jglide.api.declaration.C.Type.U32;
import static jglide.api.declaration.C.Type.U8;
import static jglide.api.declaration.Effect.LOCK_OR_UNLOCK;
import static jglide.api.declaration.Effect.PAINT;
import static jglide.api.declaration.Effect.SET_STATE;
import static jglide.api.declaration.Size.Rule.REGION;

import jglide.api.constants.Buffer;
import jglide.api.constants.ColorFormat;
import jglide.api.constants.LfbSourceFormat;
import jglide.api.constants.LfbWriteMode;
import jglide.api.constants.LockType;
import jglide.api.constants.Origin;
import jglide.api.declaration.C;
import jglide.api.declaration.Does;
import jglide.api.declaration.Out;
import jglide.api.declaration.PointerAccess;
import jglide.api.declaration.Size;
import jglide.api.declaration.Untraced;

/** The calls that read and write pixels directly, through the linear frame buffer (LFB). Data is little-endian. */
public interface LfbCalls {
    /** Opens a buffer for {@link #lfbStore} or {@link #lfbLoad}. Returns false if a lock of that type is open or the mode does not suit the buffer. */
    @Does(LOCK_OR_UNLOCK)
    boolean grLfbLock(
            LockType type,
            Buffer buffer,
            LfbWriteMode writeMode,
            Origin origin,
            boolean pixelPipeline,
            @Out LfbInfo info);

    /** Ends a lock, and returns whether it was open. */
    @Does(LOCK_OR_UNLOCK)
    boolean grLfbUnlock(LockType type, Buffer buffer);

    /** Sets the alpha of stored pixels whose format has none. */
    @Does(SET_STATE)
    void grLfbConstantAlpha(@C(U8) int alpha);

    /** Sets the depth of stored pixels whose format has none. */
    @Does(SET_STATE)
    void grLfbConstantDepth(@C(U16) int depth);

    /** Sets the channel order of stored pixels. */
    @Does(SET_STATE)
    void grLfbWriteColorFormat(ColorFormat format);

    /** Reverses the bytes, or swaps the halves, of each stored 32-bit word. */
    @Does(SET_STATE)
    void grLfbWriteColorSwizzle(boolean swizzleBytes, boolean swapWords);

    /**
     * Copies a rectangle of pixels into a buffer, and returns whether it could. With a negative stride, the data starts
     * with the rectangle's last row.
     */
    @Does(PAINT)
    boolean grLfbWriteRegion(
            Buffer buffer,
            @C(U32) int x,
            @C(U32) int y,
            LfbSourceFormat format,
            @C(U32) int width,
            @C(U32) int height,
            int stride,
            @Size(REGION) byte[] data);

    /** Copies a rectangle of 16-bit pixels out of a buffer, and returns whether it could. */
    boolean grLfbReadRegion(
            Buffer buffer,
            @C(U32) int x,
            @C(U32) int y,
            @C(U32) int width,
            @C(U32) int height,
            @C(U32) int stride,
            @Out @Size(REGION) byte[] data);

    /**
     * Stands for stores through the pointer of the open write lock: a run of pixels along a row, of 2 or 4 bytes each
     * as the lock's mode says. {@code y} is the pointer's row, before any change of origin.
     */
    @Does(PAINT)
    @PointerAccess
    void lfbStore(int x, int y, byte[] data);

    /** Stands for loads through the pointer of the open read lock: fills the array with a run of 16-bit pixels. */
    @PointerAccess
    @Untraced
    void lfbLoad(int x, int y, @Out byte[] data);
}
