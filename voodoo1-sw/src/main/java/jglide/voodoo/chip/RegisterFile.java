package jglide.voodoo.chip;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import jglide.api.DeviceOptions;
import jglide.api.Display;
import jglide.api.register.Address;
import jglide.api.register.Init;
import jglide.api.register.Parameter;
import jglide.api.register.Pci;
import jglide.api.register.Register;
import jglide.voodoo.Host;
import jglide.voodoo.raster.Renderer;
import jglide.voodoo.raster.batch.PixelCounters;

/** What writing and reading each register does. */
final class RegisterFile {
    private static final int COUNTER_MASK = 0xFFFFFF;

    /** The slot of each triangle register and -1 for the others, in the plain layout and then in the remapped one. */
    private static final byte[] SLOTS = new byte[2 * Register.COUNT];

    static {
        Arrays.fill(SLOTS, (byte) -1);
        for (int slot = 0; slot < TriangleRegisters.SLOTS; slot++) {
            int remapped = Register.VERTEX_AX + slot, index = slot - TriangleRegisters.VERTEX_SLOTS;
            int plain = index < 0 ? remapped : Register.START + index % 3 * Parameter.COUNT + index / 3;
            for (int kind = 0; kind <= Register.FLOAT; kind += Register.FLOAT) {
                SLOTS[kind + plain] = (byte) slot;
                SLOTS[Register.COUNT + kind + remapped] = (byte) slot;
            }
        }
    }

    private final int[] values;
    private final int presentChips;
    private final TriangleRegisters triangle;
    private final FrameBuffer frameBuffer;
    private final TmuChip[] tmus;
    private final Renderer renderer;
    private final Drawing drawing;
    private final LinearFrameBuffer lfb;
    private final GammaTable gamma = new GammaTable();
    private final Display display;
    private final VideoOutput output;
    private final Host host;
    private final PciConfig pci = new PciConfig();
    private final Dac dac = new Dac();

    /** Where in {@link #SLOTS} a write that asks for the remapped layout looks. */
    private int remappedSlots;

    /** What {@code fbiPixelsOut} had counted each time that it was cleared. */
    private int clearedPixels;

    RegisterFile(DeviceOptions options, Host host, FrameBuffer frameBuffer, TmuChip[] tmus, Renderer renderer) {
        this.values = new int[Register.COUNT];
        this.presentChips = (Address.TMU0 << tmus.length) - 1;
        this.triangle = new TriangleRegisters();
        this.frameBuffer = frameBuffer;
        this.tmus = tmus;
        this.renderer = renderer;
        this.host = host;
        BufferDisplay screen = new BufferDisplay(values, frameBuffer, gamma, this::finish);
        display = frameBuffer.scaled == null ? screen : new BufferDisplay(screen, frameBuffer.scaled);
        drawing = new Drawing(values, triangle, frameBuffer, tmus, renderer, screen, options.profile());
        lfb = new LinearFrameBuffer(values, frameBuffer, renderer, drawing, options.profile());
        output = new VideoOutput(values, frameBuffer, display, dac, host);
    }

    int[] values() {
        return values;
    }

    TriangleRegisters triangle() {
        return triangle;
    }

    LinearFrameBuffer lfb() {
        return lfb;
    }

    PciConfig pci() {
        return pci;
    }

    Display display() {
        return display;
    }

    VideoOutput output() {
        return output;
    }

    void finish() {
        lfb.flush();
        renderer.finish();
    }

    void reset() {
        clearCounters();
        Arrays.fill(values, 0);
        // The data sheet's power-on values: video in reset and blanked, and default timings.
        values[Register.FBI_INIT0] = 0x410;
        values[Register.FBI_INIT1] = 0x201102;
        values[Register.FBI_INIT2] = 0x80000040;
        values[Register.FBI_INIT3] = 0x1E4000;
        values[Register.FBI_INIT4] = 1;
        frameBuffer.front = 0;
        triangle.reset();
        gamma.reset();
        output.beam.reset();
        output.swaps.reset();
        pci.reset();
        dac.reset();
        drawing.forgetTextures();
        layOut();
    }

    void drawTriangle() {
        lfb.flush();
        drawing.triangle();
    }

    /** Writes a register of a set of chips, by its number in the plain layout or, if that is enabled, the remapped one. */
    void write(int chips, int register, boolean asksForRemapped, int value) {
        int slot = SLOTS[(asksForRemapped ? remappedSlots : 0) + register];
        if (slot < 0) {
            writeOther(chips, register, value);
        } else if (register >= Register.FLOAT) {
            triangle.setFloat(chips, slot, Float.intBitsToFloat(value));
        } else {
            triangle.setFixed(chips, slot, value);
        }
    }

    private void writeOther(int chips, int register, int value) {
        lfb.flush();
        if (register >= Register.FBZ_COLOR_PATH) {
            writeState(chips & presentChips, register, value);
        } else if (register == Register.TRIANGLE_CMD || register == Register.TRIANGLE_CMD + Register.FLOAT) {
            drawing.triangle();
        }
    }

    private void writeState(int chips, int register, int value) {
        if (register >= Register.TEXTURE_MODE) {
            writeTmus(chips, register, value);
        } else if (register == Register.NOP_CMD) {
            if ((value & 1) != 0) {
                clearCounters();
            }
        } else if (register == Register.FASTFILL_CMD) {
            drawing.fill();
        } else if (register == Register.SWAPBUFFER_CMD) {
            renderer.finish();
            output.swaps.add(value, display);
            frameBuffer.swap();
            drawing.stateChanged();
            host.framePresented(display);
        } else if ((chips & Address.FBI) != 0) {
            writeFbi(register, value);
        }
    }

    private void writeTmus(int chips, int register, int value) {
        if (register == Register.TREX_INIT1) {
            values[register] = value;
            drawing.stateChanged();
        } else if (register < Register.NCC_TABLE + 2 * Register.NCC_TABLE_WORDS) {
            for (int tmu = 0; tmu < tmus.length; tmu++) {
                if ((chips & Address.TMU0 << tmu) != 0) {
                    tmus[tmu].writeRegister(register, value);
                }
            }
            drawing.tmuChanged();
        }
    }

    private void writeFbi(int register, int value) {
        switch (register) {
            case Register.COLOR0, Register.COLOR1, Register.STIPPLE -> values[register] = value;
            case Register.PIXELS_IN,
                    Register.CHROMA_FAIL,
                    Register.Z_FUNC_FAIL,
                    Register.A_FUNC_FAIL,
                    Register.PIXELS_OUT -> {}
            case Register.CLUT_DATA -> gamma.write(value);
            case Register.DAC_DATA -> {
                dac.access(value);
                output.updateMode();
            }
            case Register.VIDEO_DIMENSIONS, Register.H_SYNC, Register.V_SYNC -> {
                values[register] = value;
                drawing.stateChanged();
                output.updateMode();
            }
            case Register.FBI_INIT0, Register.FBI_INIT1, Register.FBI_INIT2, Register.FBI_INIT3, Register.FBI_INIT4 ->
                writeInit(register, value);
            default -> {
                if (values[register] != value) {
                    values[register] = value;
                    drawing.stateChanged();
                }
            }
        }
    }

    private void writeInit(int register, int value) {
        if (!pci.isEnabled(Pci.INIT_ENABLE_WRITES)) {
            return;
        }
        // Moving the buffers could make the rows of two drawing threads overlap in memory.
        renderer.finish();
        if (register == Register.FBI_INIT0 && Init.FBI_INIT0_GRAPHICS_RESET.isSet(value)) {
            clearCounters();
        }
        values[register] = value;
        layOut();
    }

    private void layOut() {
        frameBuffer.layOut(values);
        remappedSlots = Register.COUNT * Init.FBI_INIT3_REMAP.get(values[Register.FBI_INIT3]);
        drawing.stateChanged();
        output.updateMode();
    }

    int read(int register) {
        lfb.flush();
        return switch (register) {
            case Register.STATUS -> output.status();
            case Register.V_RETRACE -> Math.max(0, output.linesSinceRetrace()) & 0xFFF;
            case Register.FBI_INIT2 -> pci.isEnabled(Pci.INIT_ENABLE_DAC_READS) ? dac.lastRead() : values[register];
            case Register.PIXELS_IN,
                    Register.CHROMA_FAIL,
                    Register.Z_FUNC_FAIL,
                    Register.A_FUNC_FAIL,
                    Register.PIXELS_OUT -> {
                collectCounters();
                yield values[register] & COUNTER_MASK;
            }
            default -> isReadable(register) ? values[register] : -1;
        };
    }

    private static boolean isReadable(int register) {
        return (register >= Register.FBZ_COLOR_PATH && register <= Register.CLIP_LOW_Y_HIGH_Y)
                || (register >= Register.STIPPLE && register <= Register.COLOR1)
                || (register >= Register.FBI_INIT4 && register <= Register.FBI_INIT3);
    }

    private void collectCounters() {
        lfb.flush();
        for (int counter = 0; counter < PixelCounters.COUNT; counter++) {
            values[Register.PIXELS_IN + counter] += renderer.takeCount(counter);
        }
    }

    /** Returns {@code fbiPixelsOut} as if it had 32 bits and nothing ever cleared it. */
    int pixelsWritten() {
        collectCounters();
        return clearedPixels + values[Register.PIXELS_OUT];
    }

    private void clearCounters() {
        clearedPixels = pixelsWritten();
        Arrays.fill(values, Register.PIXELS_IN, Register.PIXELS_IN + PixelCounters.COUNT, 0);
    }

    void save(DataOutput out) throws IOException {
        collectCounters();
        Words.save(out, values);
        triangle.save(out);
        output.beam.save(out);
        gamma.save(out);
        pci.save(out);
        dac.save(out);
        frameBuffer.save(out);
    }

    void restore(DataInput in) throws IOException {
        int written = pixelsWritten();
        output.swaps.completeAll();
        Words.restore(in, values);
        clearedPixels = written - values[Register.PIXELS_OUT];
        triangle.restore(in);
        output.beam.restore(in);
        gamma.restore(in);
        pci.restore(in);
        dac.restore(in);
        frameBuffer.restore(in);
        layOut();
        frameBuffer.restartScaled();
    }
}
