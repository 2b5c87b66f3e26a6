package jglide.bridge.lfb;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import jglide.api.LfbCalls;

/** The memory behind a write lock's pointer, and a copy of what it held when it was last looked at. */
final class WriteMapping {
    private final ByteBuffer mapping;
    private byte[][] known = {};
    private byte[] seen = {};
    private int pixelBytes = 2;

    WriteMapping(ByteBuffer mapping) {
        this.mapping = mapping;
    }

    void resize(int width, int height, int pixelBytes) {
        this.pixelBytes = pixelBytes;
        if (known.length != height || seen.length != width * pixelBytes) {
            known = new byte[height][width * pixelBytes];
            seen = new byte[width * pixelBytes];
        }
    }

    int stride() {
        return MappedLocks.ROW_PIXELS * pixelBytes;
    }

    /** Sets a row to pixels as the chip is to get them, after it has reordered each word. */
    void fill(int y, int[] pixels, StoreModes modes) {
        Pixels.pack(pixels, 0, pixelBytes, known[y]);
        if (modes.swizzleBytes || modes.swapWords) {
            IntBuffer row = Pixels.words(known[y]);
            for (int at = 0; at < row.limit(); at++) {
                int word = modes.swizzleBytes ? Integer.reverseBytes(row.get(at)) : row.get(at);
                row.put(at, Integer.rotateLeft(word, modes.swapWords ? Short.SIZE : 0));
            }
        }
        mapping.put(y * stride(), known[y]);
    }

    /** Stores each run of pixels that has changed, and returns whether there was one. */
    boolean collect(LfbCalls target) {
        boolean any = false;
        for (int y = 0; y < known.length; y++) {
            mapping.get(y * stride(), seen);
            byte[] before = known[y];
            int end = 0;
            for (int same; (same = Arrays.mismatch(seen, end, seen.length, before, end, seen.length)) >= 0; ) {
                int start = end + same & -pixelBytes;
                end = start + pixelBytes;
                while (end < seen.length && differs(before, end)) {
                    end += pixelBytes;
                }
                target.lfbStore(start / pixelBytes, y, Arrays.copyOfRange(seen, start, end));
            }
            if (end > 0) {
                known[y] = seen;
                seen = before;
                any = true;
            }
        }
        return any;
    }

    private boolean differs(byte[] before, int at) {
        int last = at + pixelBytes - 2;
        return (seen[at] ^ before[at]
                        | seen[at + 1] ^ before[at + 1]
                        | seen[last] ^ before[last]
                        | seen[last + 1] ^ before[last + 1])
                != 0;
    }
}
