package jglide.voodoo.chip;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import jglide.api.DeviceOptions;
import jglide.api.Display;
import jglide.api.Profile;
import jglide.api.register.Address;
import jglide.api.register.Parameter;
import jglide.api.register.Pci;
import jglide.api.register.Register;
import jglide.api.register.TextureMode;
import jglide.voodoo.Host;
import jglide.voodoo.raster.Renderer;
import jglide.voodoo.raster.WarmUp;

/** The card's bus interface: it decodes addresses, and offers bursts that do what the single accesses would. */
public final class Chip implements AutoCloseable {

    private static final VarHandle HALVES =
            MethodHandles.byteArrayViewVarHandle(short[].class, ByteOrder.LITTLE_ENDIAN);

    private final FrameBuffer frameBuffer;
    private final TmuChip[] tmus;
    private final Renderer renderer;
    private final RegisterFile registers;
    private final TriangleRegisters triangle;
    private final LinearFrameBuffer lfb;

    public Chip(DeviceOptions options, Host host) {

        frameBuffer = new FrameBuffer(options.board().frameBufferMB(), options.scale());
        tmus = new TmuChip[options.board().tmus()];
        Arrays.setAll(tmus, _ -> new TmuChip(options.board().textureMB(), options.profile()));
        renderer = new Renderer(options.profile(), options.threads(), options.scale());
        registers = new RegisterFile(options, host, frameBuffer, tmus, renderer);
        triangle = registers.triangle();
        lfb = registers.lfb();
        registers.reset();
    }

    /** Returns to the state at power-on. */
    public void reset() {
        resetKeepingPalettes();
        for (TmuChip tmu : tmus) {
            Arrays.fill(tmu.palette, 0);
        }
    }

    /** Clears the registers and the memory, as opening a window does. */
    public void resetKeepingPalettes() {
        registers.reset();
        frameBuffer.clear();
        for (TmuChip tmu : tmus) {
            tmu.reset();
        }
        tellWatcherOfNewMemory();
    }

    public void writeConfig(int offset, int value, int bytes) {
        for (int i = 0; i < Math.min(bytes, Integer.BYTES); i++) {
            registers.pci().writeByte(offset + i, value >> 8 * i);
        }
    }

    public int readConfig(int offset, int bytes) {
        int value = 0, word = 0;
        for (int i = 0; i < Math.min(bytes, Integer.BYTES); i++) {
            int at = offset + i;
            if (i == 0 || (at & 3) == 0) {
                word = (at & 0xFC) == Pci.STATUS
                        ? registers.read(Register.STATUS)
                        : registers.pci().read(at);
            }
            value |= (word >> 8 * (at & 3) & 0xFF) << 8 * i;
        }
        return value;
    }

    public void writeRegister(int chips, int register, int value) {
        registers.write(chips, register, false, value);
    }

    public int readRegister(int register) {
        return registers.read(register);
    }

    /** Writes the six float vertex registers. */
    public void writeVertices(float ax, float ay, float bx, float by, float cx, float cy) {
        triangle.setVertices(ax, ay, bx, by, cx, cy);
    }

    /** Writes the three float registers of a {@link Parameter}. */
    public void writeParameter(int chips, int parameter, float start, float dx, float dy) {
        if (parameter < Parameter.S) {
            triangle.setNarrowPlane(chips, parameter, start, dx, dy);
        } else {
            triangle.setWidePlane(chips, parameter, start, dx, dy);
        }
    }

    public void writeTriangleCommand() {
        registers.drawTriangle();
    }

    public void write32(int address, int value) {
        int register = Address.REGISTER.get(address);
        if ((address & (Address.LFB | Address.TEXTURE | Address.CHIPS.mask())) == 0) {
            // Most writes name no chip, which means all. Passing a constant lets the JIT drop the tests for each chip.
            registers.write(Address.ALL_CHIPS, register, Address.REMAPPED.isSet(address), value);
        } else if ((address & (Address.LFB | Address.TEXTURE)) == 0) {
            registers.write(Address.CHIPS.get(address), register, Address.REMAPPED.isSet(address), value);
        } else {
            writeMemory(address, value);
        }
    }

    private void writeMemory(int address, int value) {
        if (isLfb(address)) {
            lfb.write(lfbWord(address), value);
        } else {
            int target = textureTarget(address);
            if (target >= 0) {
                tmus[Address.TEXTURE_TMU.get(address)].store(target, value);
                tellWatcher(address, Integer.BYTES);
            }
        }
    }

    /** Writes some bits of the word that holds an address. Only the linear frame buffer can take half of a word. */
    public void writeMasked(int address, int value, int mask) {
        boolean low = (mask & 0xFFFF) != 0, high = mask >>> 16 != 0;
        if (low != high && isLfb(address)) {
            int half = (value & mask) >>> (high ? 16 : 0);
            lfb.writeHalf(lfbWord(address), half, high ? LinearFrameBuffer.HIGH : LinearFrameBuffer.LOW);
        } else if (mask != 0) {
            write32(address, value & mask);
        }
    }

    public void write16(int address, int value) {
        int shift = 8 * (address & 2);
        writeMasked(address, value << shift, 0xFFFF << shift);
    }

    public int read32(int address) {
        if (isLfb(address)) {
            finish();
            return lfb.read(lfbWord(address));
        }
        return (address & Address.TEXTURE) == 0 ? registers.read(Address.REGISTER.get(address)) : -1;
    }

    /**
     * Writes little-endian data to consecutive addresses. In the linear frame buffer it may start and end at any pixel. In
     * texture memory it must be whole words within one row, and an 8-bit texture must be set for sequential download.
     */
    public void writeBurst(int address, byte[] data, int offset, int length) {
        if (!isLfb(address)) {
            int target = textureTarget(address);
            if (target >= 0) {
                tmus[Address.TEXTURE_TMU.get(address)].store(target, data, offset, length);
                tellWatcher(address, length);
            }
            return;
        }
        int done = 0;
        if ((address & 2) != 0 && length >= 2) {
            write16(address, (short) HALVES.get(data, offset));
            done = 2;
        }
        while (done + 4 <= length) {
            done += 4 * lfb.write(lfbWord(address + done), data, offset + done, (length - done) / 4);
        }
        if (done + 2 <= length) {
            write16(address + done, (short) HALVES.get(data, offset + done));
        }
    }

    /** Reads consecutive little-endian pixels from the linear frame buffer. */
    public void readBurst(int address, byte[] data, int offset, int length) {
        finish();
        int done = 0;
        if ((address & 2) != 0 && length >= 2) {
            HALVES.set(data, offset, (short) (lfb.read(lfbWord(address)) >> 16));
            done = 2;
        }
        int words = (length - done) / 4;
        lfb.read(lfbWord(address + done), data, offset + done, words);
        done += 4 * words;
        if (done + 2 <= length) {
            HALVES.set(data, offset + done, (short) lfb.read(lfbWord(address + done)));
        }
    }

    private static boolean isLfb(int address) {
        return (address & (Address.LFB | Address.TEXTURE)) == Address.LFB;
    }

    private static int lfbWord(int address) {
        return (address & (Address.LFB - 1)) >> 2;
    }

    private void tellWatcherOfNewMemory() {
        if (frameBuffer.watcher != null) {
            frameBuffer.watcher.memoryReplaced();
        }
    }

    private void tellWatcher(int textureAddress, int bytes) {
        if (frameBuffer.watcher != null) {
            frameBuffer.watcher.textureWritten(textureAddress, bytes);
        }
    }

    /** TMU 0's register decides the spacing of 8-bit downloads for every TMU. */
    private int textureTarget(int address) {
        int tmu = Address.TEXTURE_TMU.get(address);
        return tmu < tmus.length
                ? tmus[tmu].target(address, TextureMode.SEQUENTIAL_8_BIT_DOWNLOAD.isSet(tmus[0].mode()))
                : -1;
    }

    /** Waits for pending drawing. */
    public void finish() {
        registers.finish();
    }

    public Display display() {
        return registers.display();
    }

    public VideoOutput output() {
        return registers.output();
    }

    /** Returns a debugger's window on the chip. */
    public ChipView view(Profile profile) {
        return new ChipView(registers, frameBuffer, tmus, renderer, profile);
    }

    public void warmUp() {
        WarmUp.PROCESS.await();
    }

    public void save(DataOutput out) throws IOException {
        registers.save(out);
        for (TmuChip tmu : tmus) {
            tmu.save(out);
        }
    }

    public void restore(DataInput in) throws IOException {
        registers.restore(in);
        for (TmuChip tmu : tmus) {
            tmu.restore(in);
        }
        tellWatcherOfNewMemory();
    }

    @Override
    public void close() {
        renderer.close();
    }
}
