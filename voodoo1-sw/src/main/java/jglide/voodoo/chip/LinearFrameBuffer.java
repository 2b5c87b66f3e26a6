package jglide.voodoo.chip;

import java.util.Arrays;
import jglide.api.Profile;
import jglide.api.register.Address;
import jglide.api.register.FbzMode;
import jglide.api.register.LfbMode;
import jglide.api.register.Register;
import jglide.api.register.ZaColor;
import jglide.voodoo.raster.Renderer;
import jglide.voodoo.raster.output.Dithering;
import jglide.voodoo.raster.primitive.DrawState;
import org.jspecify.annotations.Nullable;

/** Direct access to pixels. Consecutive writes are gathered, and stored as one run before any other access. */
final class LinearFrameBuffer {
    /** Which halves of a word a write includes. */
    static final int LOW = 1, HIGH = 2, WHOLE = 3;

    private static final int ROW = Address.LFB_ROW_PIXELS;

    /** The words in a row of 16-bit pixels. No run crosses a multiple of this. */
    private static final int RUN = ROW / 2;

    private final int[] registers;
    private final FrameBuffer frameBuffer;
    private final Renderer renderer;
    private final Drawing drawing;
    private final boolean dosboxFaults;
    private final @Nullable LfbFormat[] formats = new LfbFormat[64];
    private final int[] words = new int[ROW], colors = new int[ROW], depths = new int[ROW], narrowed = new int[ROW];

    private final byte[] oneWord = new byte[Integer.BYTES];

    /** The gathered words, and the index of the first in the linear frame buffer. */
    private int count, firstWord;

    LinearFrameBuffer(int[] registers, FrameBuffer frameBuffer, Renderer renderer, Drawing drawing, Profile profile) {
        this.registers = registers;
        this.frameBuffer = frameBuffer;
        this.renderer = renderer;
        this.drawing = drawing;
        this.dosboxFaults = profile == Profile.DOSBOX_X;
    }

    void write(int word, int value) {
        continueAt(word);
        words[count++] = value;
    }

    /** Writes as many little-endian words as belong to one run, and returns their number. */
    int write(int word, byte[] data, int offset, int most) {
        continueAt(word);
        int length = Math.min(most, RUN - word % RUN), first = count;
        for (int i = 0; i < length; i++) {
            words[first + i] = (int) Words.IN_BYTES.get(data, offset + 4 * i);
        }
        count += length;
        return length;
    }

    private void continueAt(int word) {
        if (word != firstWord + count || word % RUN == 0) {
            flush();
            firstWord = word;
        }
    }

    void writeHalf(int word, int value, int half) {
        flush();
        words[0] = half == HIGH ? value << 16 : value & 0xFFFF;
        store(word, 1, half);
    }

    void flush() {
        if (count > 0) {
            int length = count;
            count = 0;
            store(firstWord, length, WHOLE);
            firstWord += length;
        }
    }

    private void store(int word, int length, int writtenHalves) {
        int mode = registers[Register.LFB_MODE];
        LfbFormat format = format(mode);
        if (format == null || LfbMode.WRITE_BUFFER.get(mode) > FrameBuffer.BACK) {
            return;
        }
        boolean swizzle = LfbMode.SWIZZLE_BYTES_ON_WRITE.isSet(mode);
        boolean swap = LfbMode.SWAP_WORDS_ON_WRITE.isSet(mode) && (format.hasHalves() || dosboxFaults);
        for (int i = 0; i < length && (swizzle || swap); i++) {
            words[i] = reorder(words[i], swizzle, swap);
        }
        int halves = writtenHalves != WHOLE && swizzle != swap ? writtenHalves ^ WHOLE : writtenHalves;
        decode(format, length);
        if (!format.hasColor && !dosboxFaults) {
            Arrays.fill(
                    colors,
                    0,
                    2 * length,
                    ZaColor.ALPHA.with(registers[Register.COLOR1], ZaColor.ALPHA.get(registers[Register.ZA_COLOR])));
        }
        int pixel = format.paired ? 2 * word : word, x = pixel % ROW, y = pixel / ROW % ROW;
        int start = format.paired && halves == HIGH ? 1 : 0, end = format.paired && halves != LOW ? 2 * length : length;
        // In a word of one pixel, the low half must be written for the colour to count, and the high half for the
        // depth.
        boolean color = format.hasColor && (format.paired || halves != HIGH);
        boolean depth = format.hasDepth && (format.paired || halves != LOW);
        if (!LfbMode.PIXEL_PIPELINE.isSet(mode)) {
            storeDirectly(x, y, start, end, color, color && format.hasAlpha, depth);
        } else if (color || depth) {
            storeThroughPipeline(x, y, start, end, format.hasDepth);
        }
    }

    private @Nullable LfbFormat format(int mode) {
        int format = LfbMode.WRITE_FORMAT.get(mode), lanes = LfbMode.RGBA_LANES.get(mode), index = 4 * format + lanes;
        if (formats[index] == null) {
            formats[index] = LfbFormat.of(format, lanes);
        }
        return formats[index];
    }

    private static int reorder(int word, boolean swizzle, boolean swap) {
        return Integer.rotateLeft(swizzle ? Integer.reverseBytes(word) : word, swap ? 16 : 0);
    }

    private void decode(LfbFormat format, int length) {
        int alpha = format.hasAlpha ? 0 : registers[Register.ZA_COLOR] & ZaColor.ALPHA.mask();
        if (format.paired) {
            for (int i = 0; i < length; i++) {
                colors[2 * i] = format.argb16(words[i]) | alpha;
                colors[2 * i + 1] = format.argb16(words[i] >>> 16) | alpha;
            }
            for (int i = 0; i < 2 * length && format.hasDepth; i++) {
                depths[i] = words[i / 2] >> 16 * i & 0xFFFF;
            }
        } else {
            for (int i = 0; i < length; i++) {
                colors[i] = format.argb32(words[i]) | alpha;
            }
            for (int i = 0; i < length && format.hasDepth; i++) {
                depths[i] = words[i] >>> 16;
            }
        }
    }

    /** Ignores the clip rectangle and the write masks, but dithers. */
    private void storeDirectly(int x, int y, int start, int end, boolean color, boolean alpha, boolean depth) {
        renderer.finish();
        int mode = registers[Register.LFB_MODE], fbzMode = registers[Register.FBZ_MODE];
        char[] memory = frameBuffer.memory;
        int offset = frameBuffer.row(y, LfbMode.Y_ORIGIN_BOTTOM.isSet(mode)) * frameBuffer.rowPixels + x;
        Watcher watcher = frameBuffer.watcher;
        if (watcher != null) {
            watcher.aboutToStore();
        }
        if (color) {
            int address = frameBuffer.start(LfbMode.WRITE_BUFFER.get(mode)) + offset,
                    last = Math.min(end, memory.length - address);
            Dithering.narrow(colors, narrowed, start, last, fbzMode, x, y);
            for (int i = start; i < last; i++) {
                memory[address + i] = (char) narrowed[i];
            }
            enlarge(address + start, last - start);
        }
        int aux = frameBuffer.start(FrameBuffer.AUX);
        boolean holdsAlpha = FbzMode.ALPHA_PLANES.isSet(fbzMode);
        if (aux != DrawState.NO_BUFFER && (holdsAlpha ? alpha : depth)) {
            int last = Math.min(end, memory.length - aux - offset);
            for (int i = start; i < last; i++) {
                memory[aux + offset + i] = (char) (holdsAlpha ? colors[i] >>> 24 : depths[i]);
            }
            enlarge(aux + offset + start, last - start);
        }
        registers[Register.PIXELS_OUT] += color || depth ? end - start : 0;
        if (watcher != null && (color || depth)) {
            watcher.stored(new Watcher.Run(
                    LfbMode.WRITE_BUFFER.get(mode), offset, start, end, color ? colors : null, depth ? depths : null));
        }
    }

    private void enlarge(int address, int length) {
        if (frameBuffer.scaled != null) {
            frameBuffer.scaled.written(address, length);
        }
    }

    private void storeThroughPipeline(int x, int y, int start, int end, boolean hasDepth) {
        if (!hasDepth) {
            drawing.pixels(x + start, y, colors, start, end - start, ZaColor.DEPTH.get(registers[Register.ZA_COLOR]));
            return;
        }
        for (int first = start, i = start + 1; i <= end; i++) {
            if (i == end || depths[i] != depths[first]) {
                drawing.pixels(x + first, y, colors, first, i - first, depths[first]);
                first = i;
            }
        }
    }

    /** Returns the two 16-bit pixels of a word, or all ones outside memory. Drawing must be finished. */
    int read(int word) {
        read(word, oneWord, 0, 1);
        return (int) Words.IN_BYTES.get(oneWord, 0);
    }

    /** Does the same for some words of one row. */
    void read(int word, byte[] data, int offset, int length) {
        int mode = registers[Register.LFB_MODE], start = frameBuffer.start(LfbMode.READ_BUFFER.get(mode));
        int row = frameBuffer.row(2 * word / ROW % ROW, LfbMode.Y_ORIGIN_BOTTOM.isSet(mode));
        int address = start + row * frameBuffer.rowPixels + 2 * word % ROW;
        char[] memory = frameBuffer.memory;
        int inMemory = start == DrawState.NO_BUFFER ? 0 : Math.clamp((memory.length - address) / 2, 0, length);
        boolean blueFirst = !dosboxFaults
                && LfbMode.READ_BUFFER.get(mode) != FrameBuffer.AUX
                && LfbFormat.hasBlueFirst(LfbMode.RGBA_LANES.get(mode));
        boolean swizzle = LfbMode.SWIZZLE_BYTES_ON_READ.isSet(mode), swap = LfbMode.SWAP_WORDS_ON_READ.isSet(mode);
        for (int i = 0; i < inMemory; i++) {
            int pair = memory[address + 2 * i + 1] << 16 | memory[address + 2 * i];
            if (blueFirst) {
                pair = (pair & 0x07E0_07E0) | (pair >>> 11 & 0x001F_001F) | (pair & 0x001F_001F) << 11;
            }
            Words.IN_BYTES.set(data, offset + 4 * i, reorder(pair, swizzle, swap));
        }
        if (frameBuffer.scaled != null) {
            frameBuffer.scaled.read(address, 2 * inMemory);
        }
        Arrays.fill(data, offset + 4 * inMemory, offset + 4 * length, (byte) -1);
    }
}
