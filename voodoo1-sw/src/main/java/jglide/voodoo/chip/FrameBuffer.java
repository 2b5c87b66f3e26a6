package jglide.voodoo.chip;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import jglide.api.register.Init;
import jglide.api.register.Register;
import jglide.voodoo.raster.primitive.DrawState;
import org.jspecify.annotations.Nullable;

/** Frame buffer memory, and where the {@code fbiInit} registers put the buffers in it. All distances are in pixels. */
final class FrameBuffer {
    static final int FRONT = 0, BACK = 1, AUX = 2;
    private static final int PAGE_PIXELS = 2048, TILE_PIXELS = 64;

    final char[] memory;

    /** The same buffers at the device's scale, if that is above 1. */
    final @Nullable ScaledBuffers scaled;

    /** Which of the two or three colour buffers is shown. */
    int front;

    int rowPixels;
    int yOrigin;
    /** Hears of all that is drawn, while a debugger looks on. */
    @Nullable
    Watcher watcher;

    private int bufferPixels;
    private boolean triple;

    FrameBuffer(int megabytes, int scale) {
        memory = new char[megabytes << 19];
        scaled = scale > 1 ? new ScaledBuffers(this, scale) : null;
    }

    void clear() {
        Arrays.fill(memory, (char) 0);
        restartScaled();
    }

    /** Makes the scaled buffers show just what the card's hold. */
    void restartScaled() {
        if (scaled != null) {
            scaled.copyCard();
        }
    }

    void layOut(int[] registers) {
        int oldRowPixels = rowPixels, oldBufferPixels = bufferPixels;
        rowPixels = TILE_PIXELS * Init.FBI_INIT1_TILES.get(registers[Register.FBI_INIT1]);
        bufferPixels = PAGE_PIXELS * Init.FBI_INIT2_BUFFER_PAGES.get(registers[Register.FBI_INIT2]);
        triple = Init.FBI_INIT2_TRIPLE_BUFFER.isSet(registers[Register.FBI_INIT2]);
        yOrigin = Init.FBI_INIT3_Y_ORIGIN.get(registers[Register.FBI_INIT3]);
        front = Math.floorMod(front, colorBuffers());
        if (rowPixels != oldRowPixels || bufferPixels != oldBufferPixels) {
            restartScaled();
        }
    }

    void swap() {
        front = (front + 1) % colorBuffers();
    }

    /** Returns which buffer was in front some swaps ago. */
    int frontBefore(int swaps) {
        return Math.floorMod(front - swaps, colorBuffers());
    }

    private int colorBuffers() {
        return triple ? 3 : 2;
    }

    /** Returns where a buffer starts, which may be past the end of memory, or {@link DrawState#NO_BUFFER}. */
    int start(int buffer) {
        return switch (buffer) {
            case FRONT -> front * bufferPixels;
            case BACK -> (front + 1) % colorBuffers() * bufferPixels;
            case AUX -> triple ? DrawState.NO_BUFFER : 2 * bufferPixels;
            default -> DrawState.NO_BUFFER;
        };
    }

    /** Returns the start of the buffer that holds an address. The third has the rest of memory. */
    int startOfBufferAt(int address) {
        return Math.min(address / bufferPixels, 2) * bufferPixels;
    }

    int endOfBufferAt(int address) {
        return address < 2 * bufferPixels ? startOfBufferAt(address) + bufferPixels : memory.length;
    }

    /** Returns how many whole rows a buffer has before the next one starts or memory ends. */
    int rows(int start) {
        if (start == DrawState.NO_BUFFER || rowPixels == 0) {
            return 0;
        }
        return Math.clamp(Math.min(bufferPixels, memory.length - start) / rowPixels, 0, 1024);
    }

    /** Returns the row of memory for a y. */
    int row(int y, boolean originAtBottom) {
        return originAtBottom ? (yOrigin - y) & 0x3FF : y;
    }

    void save(DataOutput out) throws IOException {
        out.writeInt(front);
        ByteBuffer bytes = ByteBuffer.allocate(2 * memory.length);
        bytes.asCharBuffer().put(memory);
        out.write(bytes.array());
    }

    void restore(DataInput in) throws IOException {
        front = in.readInt();
        byte[] bytes = new byte[2 * memory.length];
        in.readFully(bytes);
        ByteBuffer.wrap(bytes).asCharBuffer().get(memory);
    }
}
