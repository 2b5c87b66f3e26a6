package jglide.bridge.lfb;

import static jglide.api.constants.LfbWriteMode.GR_LFBWRITEMODE_555;
import static jglide.api.constants.LfbWriteMode.GR_LFBWRITEMODE_555_DEPTH;
import static jglide.api.constants.LfbWriteMode.GR_LFBWRITEMODE_565;
import static jglide.api.constants.LfbWriteMode.GR_LFBWRITEMODE_565_DEPTH;
import static jglide.api.constants.LfbWriteMode.GR_LFBWRITEMODE_ZA16;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Set;
import jglide.api.Glide;
import jglide.api.constants.Buffer;
import jglide.api.constants.ColorFormat;
import jglide.api.constants.DitherMode;
import jglide.api.constants.LfbWriteMode;
import jglide.api.constants.Origin;

/** Finds, for each pixel under a write lock, a value whose store would leave it as it is: the inverse of a store. */
final class HarmlessFill {
    /** The other modes have an alpha, which may or may not be kept, or spare bits, which make {@code UNUSED} unlikely. */
    private static final Set<LfbWriteMode> MODES = Set.of(
            GR_LFBWRITEMODE_565,
            GR_LFBWRITEMODE_555,
            GR_LFBWRITEMODE_565_DEPTH,
            GR_LFBWRITEMODE_555_DEPTH,
            GR_LFBWRITEMODE_ZA16);

    private static final int[] MATRIX_4X4 = {0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5},
            MATRIX_2X2 = {2, 10, 2, 10, 14, 6, 14, 6, 2, 10, 2, 10, 14, 6, 14, 6};

    /** Where each channel's levels start among the entries for one place of the matrix. */
    private static final int REDS = 0, GREENS = 32, BLUES = 96, ENTRIES = 128;

    private final Lock lock;
    private final StoreModes modes;
    private final int width, height;
    private final boolean hasColor, hasDepth;

    /** For each place and each level of a channel, the bits of a stored pixel that give it, or -1 if none do. */
    private final int[] inverse = new int[MATRIX_4X4.length * ENTRIES];

    /** The lock must be one that {@link #suits}. */
    HarmlessFill(Lock lock, StoreModes modes, int width, int height) {
        this.lock = lock;
        this.modes = modes;
        this.width = width;
        this.height = height;
        hasColor = !lock.mode().equals(GR_LFBWRITEMODE_ZA16);
        hasDepth = !hasColor || lock.mode().pixelBytes() == Integer.BYTES;
        int greenBits =
                lock.mode().equals(GR_LFBWRITEMODE_555) || lock.mode().equals(GR_LFBWRITEMODE_555_DEPTH) ? 5 : 6;
        // Bit 1 of the lanes puts any spare bit lowest, and bit 0 puts blue first.
        int low = (modes.lanes().value() & 2) == 0 ? 0 : 6 - greenBits, high = low + 5 + greenBits;
        boolean blueFirst = (modes.lanes().value() & 1) != 0;
        Arrays.fill(inverse, -1);
        for (int place = 0; place < MATRIX_4X4.length; place++) {
            invert(place, REDS, 5, 5, blueFirst ? low : high);
            invert(place, GREENS, greenBits, 6, low + 5);
            invert(place, BLUES, 5, 5, blueFirst ? high : low);
        }
    }

    static boolean suits(Lock lock) {
        return !lock.pixelPipeline() && MODES.contains(lock.mode());
    }

    boolean isFor(Lock other, StoreModes otherModes) {
        return lock.equals(other) && modes.equals(otherModes);
    }

    /** Of two values that give a level, the level itself is kept, for a program that reads through the pointer. */
    private void invert(int place, int channel, int storedBits, int heldBits, int shift) {
        for (int value = 0; value < 1 << storedBits; value++) {
            int level = narrow(value << 8 - storedBits | value >> 2 * storedBits - 8, heldBits, place);
            int entry = place * ENTRIES + channel + level;
            if (inverse[entry] < 0 || value == level) {
                inverse[entry] = value << shift;
            }
        }
    }

    /** Takes 8 bits to 5 or 6, as the chip does. */
    private int narrow(int level, int bits, int place) {
        if (modes.dither().equals(DitherMode.GR_DITHER_DISABLE)) {
            return level >> 8 - bits;
        }
        int dither = (modes.dither().equals(DitherMode.GR_DITHER_2x2) ? MATRIX_2X2 : MATRIX_4X4)[place];
        return (level << bits - 4) - (level >> 4) + (level >> 12 - bits) + dither >> 4;
    }

    /** Fills the aperture's outdated rows. The lock must be the only open one, and the last call made on the device. */
    void fill(Glide device) {
        BitSet rows = lock.aperture().outdatedRows();
        if (rows.isEmpty()) {
            return;
        }
        // Reading a region takes a lock of its own, and on some boards puts blue where the lanes have it.
        lock.release(device);
        device.grLfbWriteColorFormat(ColorFormat.GR_COLORFORMAT_ARGB);
        for (int first, end = 0; (first = rows.nextSetBit(end)) >= 0; ) {
            end = rows.nextClearBit(first);
            fill(device, first, end);
        }
        device.grLfbWriteColorFormat(modes.lanes());
        lock.take(device, lock.origin());
    }

    private void fill(Glide device, int first, int end) {
        boolean fromTop = lock.origin().equals(Origin.GR_ORIGIN_UPPER_LEFT);
        int top = fromTop ? first : height - end, count = end - first;
        ShortBuffer colors = read(device, lock.buffer(), top, hasColor ? count : 0);
        ShortBuffer depths = read(device, Buffer.GR_BUFFER_AUXBUFFER, top, hasDepth ? count : 0);
        short[] color = new short[width], depth = new short[width];
        for (int y = first; y < end; y++) {
            int from = width * (fromTop ? y - first : end - 1 - y);
            if (hasColor) {
                colors.get(from, color);
                invertRow(color, y);
            }
            if (hasDepth) {
                depths.get(from, depth);
            }
            lock.aperture().show(y, layOut(color, depth));
        }
    }

    private ShortBuffer read(Glide device, Buffer buffer, int top, int rows) {
        ByteBuffer pixels = ByteBuffer.allocate(Short.BYTES * width * rows).order(ByteOrder.LITTLE_ENDIAN);
        if (rows > 0) {
            device.grLfbReadRegion(buffer, 0, top, width, rows, Short.BYTES * width, pixels.array());
        }
        return pixels.asShortBuffer();
    }

    private void invertRow(short[] pixels, int y) {
        short unused = (short) modes.swizzle(Short.toUnsignedInt(Aperture.UNUSED) * 0x10001);
        for (int x = 0; x < pixels.length; x++) {
            int pixel = pixels[x], place = (4 * (y & 3) + (x & 3)) * ENTRIES;
            int stored = inverse[place + REDS + (pixel >> 11 & 31)]
                    | inverse[place + GREENS + (pixel >> 5 & 63)]
                    | inverse[place + BLUES + (pixel & 31)];
            pixels[x] = stored < 0 ? unused : (short) stored;
        }
    }

    private byte[] layOut(short[] color, short[] depth) {
        ByteBuffer row = ByteBuffer.allocate(width * lock.mode().pixelBytes()).order(ByteOrder.LITTLE_ENDIAN);
        IntBuffer words = row.asIntBuffer();
        if (hasColor && hasDepth) {
            for (int x = 0; x < width; x++) {
                words.put(x, depth[x] << Short.SIZE | Short.toUnsignedInt(color[x]));
            }
        } else {
            row.asShortBuffer().put(hasColor ? color : depth);
        }
        for (int at = 0; at < words.limit() && (modes.swizzleBytes() || modes.swapWords()); at++) {
            words.put(at, modes.swizzle(words.get(at)));
        }
        return row.array();
    }
}
