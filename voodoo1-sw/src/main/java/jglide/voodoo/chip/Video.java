package jglide.voodoo.chip;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import jglide.api.Display;
import jglide.voodoo.Host;
import jglide.voodoo.raster.plan.DrawState;
import jglide.voodoo.register.Field;
import jglide.voodoo.register.Init;
import jglide.voodoo.register.Register;

/** The video output: the picture's size, the gamma table, and the beam. */
final class Video implements Display {
    private static final int GAMMA_ENTRIES = 33;
    private static final int UNTIMED_STEPS_PER_FRAME = 16;
    private static final Field SYNC_ON = new Field(0, 12), SYNC_OFF = new Field(16, 12);

    private final int[] registers;
    private final FrameBuffer frameBuffer;
    private final Host host;
    private final Runnable finishDrawing;

    /** The output for every eighth level, and for level 256. */
    private final int[] gamma = new int[GAMMA_ENTRIES];

    /** The output for each field of a pixel. */
    private final int[] reds = new int[32], greens = new int[64], blues = new int[32];

    private int untimedStep;

    Video(int[] registers, FrameBuffer frameBuffer, Host host, Runnable finishDrawing) {
        this.registers = registers;
        this.frameBuffer = frameBuffer;
        this.host = host;
        this.finishDrawing = finishDrawing;
    }

    void reset() {
        untimedStep = 0;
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

    /** Returns the lines scanned since vertical sync ended; negative during it. */
    int linesSinceRetrace() {
        int syncLines = Math.max(1, SYNC_ON.get(registers[Register.V_SYNC]));
        int line = host.scanLine();
        if (line == Host.UNTIMED) {
            untimedStep = (untimedStep + 1) % UNTIMED_STEPS_PER_FRAME;
            int otherLines = Math.max(height(), SYNC_OFF.get(registers[Register.V_SYNC]));
            line = untimedStep == 0 ? 0 : syncLines + otherLines * untimedStep / UNTIMED_STEPS_PER_FRAME;
        }
        return line - syncLines;
    }

    @Override
    public int width() {
        return size(Init.VIDEO_DIMENSIONS_X, 640);
    }

    @Override
    public int height() {
        return size(Init.VIDEO_DIMENSIONS_Y, 480);
    }

    /** Drivers write either the size or one less, and every mode's is even. */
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
        out.writeInt(untimedStep);
        Words.save(out, gamma);
    }

    void restore(DataInput in) throws IOException {
        untimedStep = in.readInt();
        Words.restore(in, gamma);
    }
}
