package jglide.voodoo;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import jglide.api.Board;
import jglide.api.DeviceOptions;
import jglide.api.Display;
import jglide.voodoo.chip.Chip;
import jglide.voodoo.register.Address;

/**
 * A Voodoo Graphics card as a PCI device, for emulators whose guests bring their own driver.
 *
 * <p>An address is a byte offset in the card's 16 MB: registers, then the linear frame buffer from 4 MB, then texture
 * memory from 8 MB. Its higher bits, and the lower bits that would misalign it, are ignored. No access throws or
 * blocks, whatever its address and value. One thread at a time may use a card.
 */
public final class VoodooCard implements AutoCloseable {
    /** The size of the card's memory range in bytes. */
    public static final int ADDRESS_SPACE = Address.SIZE;

    private static final String STATE_KIND = "card";

    private final Board board;
    private final Chip chip;

    /** Creates a card as it is at power-on. */
    public VoodooCard(DeviceOptions options, Host host) {
        board = options.board();
        chip = new Chip(options, host);
    }

    /** Returns the card to its power-on state. */
    public void reset() {
        chip.reset();
    }

    /** Writes a word. */
    public void write32(int address, int value) {
        chip.write32(address, value);
    }

    /** Writes the low 16 bits of the value. Outside the linear frame buffer, the word's other half becomes zero. */
    public void write16(int address, int value) {
        chip.write16(address, value);
    }

    /** Reads a word; all ones where nothing can be read. */
    public int read32(int address) {
        return chip.read32(address);
    }

    /** Reads 16 bits, unsigned. */
    public int read16(int address) {
        return chip.read16(address);
    }

    /** Writes the word at a byte offset of PCI configuration space. */
    public void writeConfig(int offset, int value) {
        chip.writeConfig(offset, value);
    }

    /** Reads the word at a byte offset of PCI configuration space. */
    public int readConfig(int offset) {
        return chip.readConfig(offset);
    }

    /** Returns the picture. */
    public Display display() {
        return chip.display();
    }

    /** Waits, for some seconds at most, until the card has the speed that it would otherwise reach gradually. */
    public void warmUp() {
        chip.warmUp();
    }

    /** Writes the whole card's state, and leaves the stream open. */
    public void save(OutputStream out) throws IOException {
        SaveState.write(out, STATE_KIND, board, chip::save);
    }

    /**
     * Continues from a saved state, reading no further in the stream than its end.
     *
     * @throws IOException if the state is damaged or of another board; the card is then unchanged
     */
    public void restore(InputStream in) throws IOException {
        chip.restore(SaveState.read(in, STATE_KIND, board));
    }

    /** Ends the card's threads. */
    @Override
    public void close() {
        chip.close();
    }
}
