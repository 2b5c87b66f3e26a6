package jglide.voodoo.chip;

import java.nio.ByteBuffer;
import jglide.api.Profile;
import jglide.api.register.Parameter;
import jglide.api.register.Register;
import jglide.voodoo.raster.Renderer;
import jglide.voodoo.raster.batch.Kernels;
import jglide.voodoo.raster.plan.Pipelines;
import jglide.voodoo.raster.primitive.DrawState;
import org.jspecify.annotations.Nullable;

/** What a debugger sees of a chip. Nothing here changes what the chip draws. */
public final class ChipView {
    public static final int FRONT = FrameBuffer.FRONT, BACK = FrameBuffer.BACK, AUX = FrameBuffer.AUX;

    private final RegisterFile registers;
    private final FrameBuffer frameBuffer;
    private final TmuChip[] tmus;
    private final Renderer renderer;
    private final TexelDecoder decoder;
    private Watcher permanent = (_, _) -> {};

    ChipView(RegisterFile registers, FrameBuffer frameBuffer, TmuChip[] tmus, Renderer renderer, Profile profile) {
        this.registers = registers;
        this.frameBuffer = frameBuffer;
        this.tmus = tmus;
        this.renderer = renderer;
        decoder = new TexelDecoder(profile);
    }

    /** Tells a watcher of all that follows, beside any that {@link #watch} names. */
    public void watchAlways(Watcher watcher) {
        permanent = watcher;
        watch(null);
    }

    /** Finishes drawing, and tells a watcher, if any, of all that follows, until the next is named. */
    public void watch(@Nullable Watcher watcher) {
        registers.finish();
        frameBuffer.watcher = watcher == null ? permanent : permanent.andThen(watcher);
    }

    /** Carries out the writes that the linear frame buffer has gathered. */
    public void flushWrites() {
        registers.lfb().flush();
    }

    /** Draws with these kernels from now on, or for null with the usual ones. */
    public void useKernels(@Nullable Kernels kernels) {
        renderer.useKernels(kernels);
    }

    /** Returns the pipelines for the triangle or the run of pixels that was submitted last. */
    public Pipelines pipelines() {
        return renderer.pipelines();
    }

    /** Draws the primitives that are queued. */
    public void drawQueued() {
        renderer.finish();
    }

    public int register(int register) {
        return registers.values()[register];
    }

    public int tmus() {
        return tmus.length;
    }

    public int register(int tmu, int register) {
        return tmus[tmu].register(register);
    }

    /** Returns x or y of a vertex in 12.4, by its register. */
    public int vertex(int register) {
        return registers.triangle().vertex(register - Register.VERTEX_AX);
    }

    /** Returns what a vertex register would hold of a float. */
    public static int snap(float coordinate) {
        return (short) FixedPoint.toInt(coordinate, 16);
    }

    /** Returns the start (0) or a gradient (1, 2) of one of the frame buffer chip's {@link Parameter}s. */
    public long parameter(int parameter, int which) {
        return parameter == Parameter.W
                ? registers.triangle().wide(TriangleRegisters.FBI_W, which)
                : registers.triangle().narrow(TriangleRegisters.slot(parameter, which));
    }

    /** Returns the same of a TMU's S, T or W. */
    public long parameter(int tmu, int parameter, int which) {
        return registers
                .triangle()
                .wide(tmu * TriangleRegisters.PER_TMU + TriangleRegisters.TMU_S + parameter - Parameter.S, which);
    }

    public int rowPixels() {
        return frameBuffer.rowPixels;
    }

    /** Returns the row at which y is 0 when the origin is at the bottom. */
    public int yOrigin() {
        return frameBuffer.yOrigin;
    }

    /** Returns where a buffer starts, or {@link DrawState#NO_BUFFER}. */
    public int start(int buffer) {
        return frameBuffer.start(buffer);
    }

    /** Returns what memory holds for a pixel, whatever is queued; 0 if there is no such place. */
    public int pixel(int buffer, int x, int y) {
        int start = start(buffer), address = start + y * rowPixels() + x;
        return start == DrawState.NO_BUFFER || address >= frameBuffer.memory.length ? 0 : frameBuffer.memory[address];
    }

    /** Lets a reader see the display as a swap would leave it. */
    public void asIfSwapped(Runnable reader) {
        registers.finish();
        int front = frameBuffer.front;
        frameBuffer.swap();
        try {
            reader.run();
        } finally {
            frameBuffer.front = front;
        }
    }

    public ByteBuffer textureMemory(int tmu) {
        return ByteBuffer.wrap(tmus[tmu].memory).asReadOnlyBuffer();
    }

    public int levelAddress(int tmu, int level) {
        return tmus[tmu].levelAddress(level) & (tmus[tmu].memory.length - 1);
    }

    /** Returns a TMU's palette or its expanded NCC table as ARGB, if a format uses one; else no colours. */
    public int[] colorTable(int tmu, int format) {
        if (!TexelDecoder.usesNcc(format)) {
            return TexelDecoder.usesPalette(format) ? tmus[tmu].palette.clone() : new int[0];
        }
        int[] colors = new int[256];
        TexelDecoder.expandNcc(tmus[tmu], colors);
        return colors;
    }

    /** Returns a row of texels at any address of a TMU's memory as ARGB. {@code colors} is the format's table. */
    public int[] texels(int tmu, int format, int[] colors, int address, int width) {
        return decoder.argb(tmus[tmu], format, colors, address, width);
    }

    /** Finishes drawing, and returns a count of the pixels written that only wraps, at 32 bits. */
    public int pixelsWritten() {
        return registers.pixelsWritten();
    }
}
