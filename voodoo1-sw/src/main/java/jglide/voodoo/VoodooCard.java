package jglide.voodoo;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.BitSet;
import jglide.api.Board;
import jglide.api.Card;
import jglide.api.DeviceOptions;
import jglide.api.Display;
import jglide.api.VideoMode;
import jglide.voodoo.chip.Chip;

/** The software Voodoo 1 as a {@link Card}. */
public final class VoodooCard implements Card {
    private static final String STATE_KIND = "card";

    private final Board board;
    private final Chip chip;

    /** Creates a card as it is at power-on, which tells a host of its frames and modes and asks it for the beam. */
    public VoodooCard(DeviceOptions options, Host host) {
        this(new Chip(options, host), options.board());
    }

    /** Wraps a chip, which only this module's inspector can name. */
    @SuppressWarnings("exports")
    public VoodooCard(Chip chip, Board board) {
        this.chip = chip;
        this.board = board;
    }

    @Override
    public void reset() {
        chip.reset();
    }

    @Override
    public void write(int address, int value, int mask) {
        if ((address & 3) == 0 && mask == -1) {
            chip.write32(address, value);
            return;
        }
        long values = Integer.toUnsignedLong(value) << 8 * (address & 3);
        long masks = Integer.toUnsignedLong(mask) << 8 * (address & 3);
        chip.writeMasked(address, (int) values, (int) masks);
        chip.writeMasked(address + 4, (int) (values >> 32), (int) (masks >> 32));
    }

    @Override
    public int read32(int address) {
        int shift = 8 * (address & 3), word = chip.read32(address);
        return shift == 0 ? word : word >>> shift | chip.read32(address + 4) << 32 - shift;
    }

    @Override
    public void writeConfig(int offset, int value, int bytes) {
        chip.writeConfig(offset, value, bytes);
    }

    @Override
    public int readConfig(int offset, int bytes) {
        return chip.readConfig(offset, bytes);
    }

    @Override
    public void retrace() {
        chip.output().retrace();
    }

    @Override
    public VideoMode videoMode() {
        return chip.output().mode();
    }

    @Override
    public BitSet scanOut(int[] pixels, int offset, int pitch) {
        return chip.output().scanOut(pixels, offset, pitch);
    }

    @Override
    public Display display() {
        return chip.display();
    }

    @Override
    public void warmUp() {
        chip.warmUp();
    }

    @Override
    public void save(OutputStream out) throws IOException {
        SaveState.write(out, STATE_KIND, board, chip::save);
    }

    @Override
    public void restore(InputStream in) throws IOException {
        chip.restore(SaveState.read(in, STATE_KIND, board, chip, _ -> true));
    }

    @Override
    public void close() {
        chip.close();
    }
}
