package jglide.voodoo.chip;

import java.util.Arrays;
import jglide.api.Display;
import jglide.api.register.Field;
import jglide.api.register.Init;
import jglide.api.register.Register;
import jglide.voodoo.raster.primitive.DrawState;

/** Reads the front and auxiliary buffers as pictures, from the card's memory or from the scaled one. */
final class BufferDisplay implements Display {
    private final int[] registers;
    private final FrameBuffer frameBuffer;
    private final GammaTable gamma;
    private final Runnable finishDrawing;
    private final BufferDisplay unscaled;
    private final char[] memory;
    private final int scale;

    /** The corrected colour for each value of red, green and blue. */
    private final int[] reds = new int[32], greens = new int[64], blues = new int[32];

    BufferDisplay(int[] registers, FrameBuffer frameBuffer, GammaTable gamma, Runnable finishDrawing) {
        this.registers = registers;
        this.frameBuffer = frameBuffer;
        this.gamma = gamma;
        this.finishDrawing = finishDrawing;
        unscaled = this;
        memory = frameBuffer.memory;
        scale = 1;
    }

    BufferDisplay(BufferDisplay unscaled, ScaledBuffers buffers) {
        this.unscaled = unscaled;
        registers = unscaled.registers;
        frameBuffer = unscaled.frameBuffer;
        gamma = unscaled.gamma;
        finishDrawing = unscaled.finishDrawing;
        memory = buffers.memory;
        scale = buffers.scale;
    }

    @Override
    public Display unscaled() {
        return unscaled;
    }

    @Override
    public int width() {
        return scale * size(Init.VIDEO_DIMENSIONS_X, 640);
    }

    @Override
    public int height() {
        return scale * size(Init.VIDEO_DIMENSIONS_Y, 480);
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
        int width = width(), height = height(), start = start(buffer);
        for (int y = 0; y < height; y++) {
            int present = pixelsInMemory(start, y), row = start + y * scale * frameBuffer.rowPixels;
            for (int x = 0; x < present; x++) {
                pixels[y * width + x] = (short) memory[row + x];
            }
            Arrays.fill(pixels, y * width + present, (y + 1) * width, (short) 0);
        }
    }

    private int pixelsInMemory(int start, int y) {
        return start == DrawState.NO_BUFFER
                ? 0
                : Math.clamp(memory.length - start - (long) y * scale * frameBuffer.rowPixels, 0, width());
    }

    @Override
    public void readGammaCorrected(int[] pixels) {
        finishDrawing.run();
        gamma.correct(reds, 16);
        gamma.correct(greens, 8);
        gamma.correct(blues, 0);
        int width = width(), height = height(), start = start(FrameBuffer.FRONT);
        for (int y = 0; y < height; y++) {
            int present = pixelsInMemory(start, y), row = start + y * scale * frameBuffer.rowPixels;
            for (int x = 0; x < present; x++) {
                int pixel = memory[row + x];
                pixels[y * width + x] = reds[pixel >> 11 & 31] | greens[pixel >> 5 & 63] | blues[pixel & 31];
            }
            Arrays.fill(pixels, y * width + present, (y + 1) * width, 0);
        }
    }

    private int start(int buffer) {
        return DrawState.scaledStart(frameBuffer.start(buffer), scale);
    }
}
