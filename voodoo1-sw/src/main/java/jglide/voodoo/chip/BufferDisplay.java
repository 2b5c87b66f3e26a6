package jglide.voodoo.chip;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import jglide.api.Display;
import jglide.api.register.Field;
import jglide.api.register.Init;
import jglide.api.register.Register;
import jglide.voodoo.raster.primitive.DrawState;

/** Reads the front and auxiliary buffers as pictures, and holds the gamma table. */
final class BufferDisplay implements Display {
    private static final int GAMMA_ENTRIES = 33;

    private final int[] registers;
    private final FrameBuffer frameBuffer;
    private final Runnable finishDrawing;

    /** The output for every eighth level, and for level 256. */
    private final int[] gamma = new int[GAMMA_ENTRIES];

    /** The corrected colour for each value of red, green and blue. */
    private final int[] reds = new int[32], greens = new int[64], blues = new int[32];

    BufferDisplay(int[] registers, FrameBuffer frameBuffer, Runnable finishDrawing) {
        this.registers = registers;
        this.frameBuffer = frameBuffer;
        this.finishDrawing = finishDrawing;
    }

    void reset() {
        for (int i = 0; i < GAMMA_ENTRIES; i++) {
            gamma[i] = Math.min(8 * i, 255) * 0x10101;
        }
    }

    void writeGamma(int value) {
        int index = Init.CLUT_DATA_INDEX.get(value);
        if (index < GAMMA_ENTRIES) {
            gamma[index] = Init.CLUT_DATA_RGB.get(value);
        }
    }

    @Override
    public int width() {
        return size(Init.VIDEO_DIMENSIONS_X, 640);
    }

    @Override
    public int height() {
        return size(Init.VIDEO_DIMENSIONS_Y, 480);
    }

    /** Drivers write either the size or one less. All sizes are even, so this rounds up. */
    private int size(Field field, int whenUnset) {
        int size = (field.get(registers[Register.VIDEO_DIMENSIONS]) + 1) & ~1;
        return size == 0 ? whenUnset : size;
    }

    @Override
    public void readColor(short[] pixels) {
        read(FrameBuffer.FRONT, pixels);
    }

    @Override
    public void readAux(short[] pixels) {
        read(FrameBuffer.AUX, pixels);
    }

    private void read(int buffer, short[] pixels) {
        finishDrawing.run();
        int width = width(), height = height(), start = frameBuffer.start(buffer);
        for (int y = 0; y < height; y++) {
            int present = pixelsInMemory(start, y), row = start + y * frameBuffer.rowPixels;
            for (int x = 0; x < present; x++) {
                pixels[y * width + x] = (short) frameBuffer.memory[row + x];
            }
            Arrays.fill(pixels, y * width + present, (y + 1) * width, (short) 0);
        }
    }

    private int pixelsInMemory(int start, int y) {
        return start == DrawState.NO_BUFFER
                ? 0
                : Math.clamp(frameBuffer.memory.length - start - (long) y * frameBuffer.rowPixels, 0, width());
    }

    @Override
    public void readGammaCorrected(int[] pixels) {
        finishDrawing.run();
        correct(reds, 16);
        correct(greens, 8);
        correct(blues, 0);
        int width = width(), height = height(), start = frameBuffer.start(FrameBuffer.FRONT);
        for (int y = 0; y < height; y++) {
            int present = pixelsInMemory(start, y), row = start + y * frameBuffer.rowPixels;
            for (int x = 0; x < present; x++) {
                int pixel = frameBuffer.memory[row + x];
                pixels[y * width + x] = reds[pixel >> 11 & 31] | greens[pixel >> 5 & 63] | blues[pixel & 31];
            }
            Arrays.fill(pixels, y * width + present, (y + 1) * width, 0);
        }
    }

    /** Widens each value of a field to a byte, and interpolates the gamma table there. */
    private void correct(int[] outputs, int shift) {
        int bits = Integer.numberOfTrailingZeros(outputs.length);
        for (int value = 0; value < outputs.length; value++) {
            int level = Channels.widen(value, bits);
            int below = gamma[level >> 3] >> shift & 255, above = gammaEntry((level >> 3) + 1) >> shift & 255;
            outputs[value] = (below * (8 - (level & 7)) + above * (level & 7)) >> 3 << shift;
        }
    }

    /** Early 3dfx libraries write 0 to the last entry, where they mean 256. */
    private int gammaEntry(int index) {
        return index == GAMMA_ENTRIES - 1 && gamma[index] == 0 ? 0xFFFFFF : gamma[index];
    }

    void save(DataOutput out) throws IOException {
        Words.save(out, gamma);
    }

    void restore(DataInput in) throws IOException {
        Words.restore(in, gamma);
    }
}
