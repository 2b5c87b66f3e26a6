package jglide.api;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.BitSet;
import jglide.api.register.Address;
import jglide.api.register.Pci;

/**
 * A Voodoo Graphics card as a PCI device, for emulators whose guests bring their own driver.
 *
 * <p>An address is a byte offset in the card's 16 MB: registers, then the linear frame buffer from 4 MB, then texture
 * memory from 8 MB. Its higher bits are ignored, so a physical address will do. No access throws or blocks, whatever
 * its address and value. One thread at a time may use a card.
 *
 * <p>What the card draws depends only on its writes, never on time or reads. Every write can be expressed by
 * {@link #write} and {@link #writeConfig(int, int, int)}, so a decorator needs to override none of the default methods.
 */
public interface Card extends AutoCloseable {
    /** The size of the card's memory range in bytes. */
    int ADDRESS_SPACE = Address.SIZE;

    /** Opens the software Voodoo 1, which must be on the class or module path, as it is at power-on. */
    static Card open(DeviceOptions options) {
        return open(Device.DEFAULT_BACKEND, options);
    }

    /**
     * Opens the card of a backend, given as {@code NAME} or {@code NAME:ARGUMENT}.
     *
     * @throws IllegalArgumentException if there is no such backend, or it has no card
     */
    static Card open(String backend, DeviceOptions options) {
        NamedBackend named = NamedBackend.find(backend);
        return named.backend().openCard(options, named.argument());
    }

    /** Returns the card to its power-on state. */
    void reset();

    /**
     * Writes the bits of a value that are set in the mask. An unaligned write becomes two, as on the bus. The linear
     * frame buffer takes each 16-bit half of a word of which any bit is written, and the rest of the card takes the whole
     * word. The other bits of what is taken count as zero.
     */
    void write(int address, int value, int mask);

    /** Writes 32 bits. */
    default void write32(int address, int value) {
        write(address, value, -1);
    }

    /** Writes the low 16 bits of the value. */
    default void write16(int address, int value) {
        write(address, value, 0xFFFF);
    }

    /** Writes 32-bit words to consecutive addresses, as {@link #write32} would. */
    default void writeWords(int address, int[] words, int offset, int count) {
        for (int i = 0; i < count; i++) {
            write32(address + Integer.BYTES * i, words[offset + i]);
        }
    }

    /** Reads 32 bits; all ones where nothing can be read. An unaligned read becomes two. */
    int read32(int address);

    /** Reads 16 bits, unsigned. */
    default int read16(int address) {
        return (address & 3) == 3 ? read32(address) & 0xFFFF : read32(address & ~3) >>> 8 * (address & 3) & 0xFFFF;
    }

    /** Writes from 1 to 4 bytes of PCI configuration space, the value's lowest first. */
    void writeConfig(int offset, int value, int bytes);

    /** Writes the word of PCI configuration space that holds a byte offset. */
    default void writeConfig(int offset, int value) {
        writeConfig(offset & ~3, value, Integer.BYTES);
    }

    /** Reads from 1 to 4 bytes of PCI configuration space, unsigned. */
    int readConfig(int offset, int bytes);

    /** Reads the word of PCI configuration space that holds a byte offset. */
    default int readConfig(int offset) {
        return readConfig(offset & ~3, Integer.BYTES);
    }

    /** Does what a BIOS does: gives the card a physical address, a multiple of 16 MB, and lets it answer there. */
    default void mapAt(int baseAddress) {
        writeConfig(Pci.BASE_ADDRESS, baseAddress);
        writeConfig(Pci.COMMAND, Pci.COMMAND_MEMORY_ENABLE.mask());
    }

    /** Returns the physical address of the card's 16 MB, or 0 while its command register forbids it to answer. */
    default int baseAddress() {
        return Pci.COMMAND_MEMORY_ENABLE.isSet(readConfig(Pci.COMMAND))
                ? readConfig(Pci.BASE_ADDRESS) & -ADDRESS_SPACE
                : 0;
    }

    /**
     * Tells that a vertical retrace begins. From the first call until a reset, swaps wait for retraces by their
     * interval: {@code status} counts them as pending, and {@link #scanOut} shows the frames before them.
     */
    void retrace();

    /** Returns the signal that the card sends to the monitor. */
    VideoMode videoMode();

    /**
     * Brings a copy of the monitor's picture up to date, as {@code 0xRRGGBB} after gamma and blanking. Its size is that
     * of {@link #videoMode}, and its row y starts at {@code offset + y * pitch}.
     *
     * @return the rows in which the copy differed
     * @throws IllegalArgumentException if the picture does not fit; nothing is written then
     */
    BitSet scanOut(int[] pixels, int offset, int pitch);

    /** Returns the buffers as all writes so far have left them, with no regard to swaps that wait. */
    Display display();

    /** Waits, for some seconds at most, until the card has the speed that it would otherwise reach gradually. */
    default void warmUp() {}

    /** Writes the card's memory and registers, and leaves the stream open. A swap that waits is saved as done. */
    void save(OutputStream out) throws IOException;

    /**
     * Continues from a saved state, reading no further in the stream than its end.
     *
     * @throws IOException if the state is damaged or of another board; the card is then unchanged
     */
    void restore(InputStream in) throws IOException;

    /** Ends the card's threads. */
    @Override
    void close();
}
