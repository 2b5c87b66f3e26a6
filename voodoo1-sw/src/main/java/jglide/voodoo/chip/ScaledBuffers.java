package jglide.voodoo.chip;

import java.util.Arrays;
import jglide.voodoo.raster.primitive.DrawState;
import org.jspecify.annotations.Nullable;

/**
 * The card's buffers at a larger scale, with a block of pixels for each of the card's. It follows the accesses that bypass
 * the renderer. A written pixel becomes a plain block, unless the program is putting back what it read at that place of
 * the screen: then the block is put back too.
 */
final class ScaledBuffers {
    /** Fewer equal pixels than this, within a longer write, may be equal by chance. */
    private static final int LEAST_MATCH = 8;

    private static final int UNREAD = -1;

    /** By place in a buffer: the pixel that the program last read there, and its block at that time. */
    private record ReadBack(int[] pixels, char[] blocks) {}

    final int scale;
    final char[] memory;
    private final FrameBuffer card;

    /** That of the colour buffers, and that of the auxiliary one. Most programs need neither. */
    private final @Nullable ReadBack[] readBacks = new ReadBack[2];

    ScaledBuffers(FrameBuffer card, int scale) {
        this.card = card;
        this.scale = scale;
        memory = new char[card.memory.length * scale * scale];
    }

    /** Starts afresh from the card's memory. */
    void copyCard() {
        Arrays.fill(readBacks, null);
        Arrays.fill(memory, (char) 0);
        written(0, card.memory.length);
    }

    /** Takes some pixels that have been stored in the card's memory. */
    void written(int address, int length) {
        follow(address, address + length, true);
    }

    /** Notes that the program reads some pixels of the card's memory. */
    void read(int address, int length) {
        follow(address, address + length, false);
    }

    /** A run may go on in the next row or buffer. Only whole rows are drawn, and only those have blocks. */
    private void follow(int first, int end, boolean isWrite) {
        for (int address = first, length; address < end && card.rows(0) > 0; address += length) {
            int buffer = card.startOfBufferAt(address), offset = address - buffer;
            length = Math.min(
                    Math.min(end, card.endOfBufferAt(address)) - address, card.rowPixels - offset % card.rowPixels);
            if (offset / card.rowPixels >= card.rows(buffer)) {
                continue;
            }
            if (isWrite) {
                store(buffer, offset, length);
            } else {
                remember(buffer, offset, length);
            }
        }
    }

    private void remember(int buffer, int offset, int length) {
        ReadBack readBack = readBacks[kind(buffer)];
        if (readBack == null) {
            int size = card.rows(0) * card.rowPixels;
            readBack = readBacks[kind(buffer)] = new ReadBack(new int[size], new char[size * scale * scale]);
            Arrays.fill(readBack.pixels, UNREAD);
        }
        for (int i = offset; i < offset + length; i++) {
            readBack.pixels[i] = card.memory[buffer + i];
        }
        copyBlocks(memory, DrawState.scaledStart(buffer, scale), readBack.blocks, 0, offset, length);
    }

    private void store(int buffer, int offset, int length) {
        int start = DrawState.scaledStart(buffer, scale), row = start + firstOfBlock(offset);
        for (int i = 0, at = row; i < length; i++) {
            for (int column = 0; column < scale; column++) {
                memory[at++] = card.memory[buffer + offset + i];
            }
        }
        for (int line = 1; line < scale; line++) {
            System.arraycopy(memory, row, memory, row + line * scale * card.rowPixels, scale * length);
        }
        ReadBack readBack = readBacks[kind(buffer)];
        for (int first = offset, i = offset; readBack != null && i <= offset + length; i++) {
            if (i == offset + length || readBack.pixels[i] != card.memory[buffer + i]) {
                if (i - first >= Math.min(LEAST_MATCH, length)) {
                    copyBlocks(readBack.blocks, 0, memory, start, first, i - first);
                }
                first = i + 1;
            }
        }
    }

    private int kind(int buffer) {
        return buffer == card.start(FrameBuffer.AUX) ? 1 : 0;
    }

    /** Copies the blocks of a run of pixels from one scaled buffer to another. */
    private void copyBlocks(char[] from, int fromStart, char[] to, int toStart, int offset, int length) {
        for (int line = 0, at = firstOfBlock(offset); line < scale; line++, at += scale * card.rowPixels) {
            System.arraycopy(from, fromStart + at, to, toStart + at, scale * length);
        }
    }

    /** Takes a pixel's distance from the start of its buffer, and returns that of its block. */
    private int firstOfBlock(int offset) {
        int x = offset % card.rowPixels;
        return ((offset - x) * scale + x) * scale;
    }
}
