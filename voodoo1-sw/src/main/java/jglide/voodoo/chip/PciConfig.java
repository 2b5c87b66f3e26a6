package jglide.voodoo.chip;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import jglide.api.register.Address;
import jglide.api.register.Field;
import jglide.api.register.Pci;

/** PCI configuration space. */
final class PciConfig {
    /** Device 1 of vendor 3dfx. */
    private static final int VOODOO_GRAPHICS = 0x0001_121A;

    /** A multimedia video controller, revision 2. */
    private static final int VIDEO_REVISION_2 = 0x0400_0002;

    private static final int PREFETCHABLE = 8;

    private final int[] words = new int[64];

    void reset() {
        Arrays.fill(words, 0);
        words[Pci.IDENTITY / 4] = VOODOO_GRAPHICS;
        words[Pci.CLASS_AND_REVISION / 4] = VIDEO_REVISION_2;
        words[Pci.BASE_ADDRESS / 4] = PREFETCHABLE;
    }

    /** Returns the word that holds a byte. */
    int read(int offset) {
        return words[offset >> 2 & 63];
    }

    void writeByte(int offset, int value) {
        int writable = switch (offset & 0xFC) {
            case Pci.COMMAND -> Pci.COMMAND_MEMORY_ENABLE.mask();
            case Pci.BASE_ADDRESS -> -Address.SIZE;
            case Pci.INTERRUPT -> 0xFF;
            case Pci.INIT_ENABLE -> 0xFFF;
            default -> 0;
        };
        int shift = 8 * (offset & 3), mask = writable & 0xFF << shift;
        words[offset >> 2 & 63] = (read(offset) & ~mask) | (value << shift & mask);
    }

    boolean isEnabled(Field field) {
        return field.isSet(read(Pci.INIT_ENABLE));
    }

    void save(DataOutput out) throws IOException {
        Words.save(out, words);
    }

    void restore(DataInput in) throws IOException {
        Words.restore(in, words);
    }
}
