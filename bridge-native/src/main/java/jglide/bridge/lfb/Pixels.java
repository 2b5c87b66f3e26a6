package jglide.bridge.lfb;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import jglide.api.constants.LfbWriteMode;
import jglide.api.constants.LockType;

/** What both directions of the bridge need to know about a lock and its pixels. */
public final class Pixels {
    private static final VarHandle HALF = MethodHandles.byteArrayViewVarHandle(short[].class, ByteOrder.LITTLE_ENDIAN);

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

    /** Returns a view of 16-bit pixels in the order of the frame buffer. */
    public static ShortBuffer halves(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer();
    }

    static IntBuffer words(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
    }

    static byte[] toBytes(short[] pixels, int first, int count) {
        byte[] bytes = new byte[Short.BYTES * count];
        halves(bytes).put(pixels, first, count);
        return bytes;
    }

    /** Lays out as many pixels of a size as fit. */
    static void pack(int[] pixels, int first, int pixelBytes, byte[] bytes) {
        if (pixelBytes == Integer.BYTES) {
            words(bytes).put(pixels, first, bytes.length / Integer.BYTES);
            return;
        }
        for (int x = 0; x < bytes.length / Short.BYTES; x++) {
            HALF.set(bytes, Short.BYTES * x, (short) pixels[first + x]);
        }
    }
}
