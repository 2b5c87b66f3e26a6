package jglide.voodoo.chip;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import jglide.voodoo.register.Address;
import jglide.voodoo.register.Field;
import jglide.voodoo.register.Init;

/** PCI configuration space. */
final class PciConfig {
    static final int STATUS_ALIAS = 0x4C;

    private static final int IDENTITY = 0x00,
            COMMAND = 0x04,
            CLASS_AND_REVISION = 0x08,
            BASE_ADDRESS = 0x10,
            INTERRUPT = 0x3C;

    /** Device 1 of vendor 3dfx. */
    private static final int VOODOO_GRAPHICS = 0x0001_121A;

    /** A multimedia video controller, revision 2. */
    private static final int VIDEO_REVISION_2 = 0x0400_0002;

    private static final int PREFETCHABLE = 8;

    private final int[] words = new int[64];

    void reset() {
        Arrays.fill(words, 0);
        words[IDENTITY / 4] = VOODOO_GRAPHICS;
        words[CLASS_AND_REVISION / 4] = VIDEO_REVISION_2;
        words[BASE_ADDRESS / 4] = PREFETCHABLE;
    }

    int read(int offset) {
        return words[offset >> 2 & 63];
    }

    void write(int offset, int value) {
        int writable = switch (offset & 0xFC) {
            case COMMAND -> 2;
            case BASE_ADDRESS -> -Address.SIZE;
            case INTERRUPT -> 0xFF;
            case Init.PCI_INIT_ENABLE -> 0xFFF;
            default -> 0;
        };
        words[offset >> 2 & 63] = (read(offset) & ~writable) | (value & writable);
    }

    boolean isEnabled(Field field) {
        return field.isSet(read(Init.PCI_INIT_ENABLE));
    }

    void save(DataOutput out) throws IOException {
        Words.save(out, words);
    }

    void restore(DataInput in) throws IOException {
        Words.restore(in, words);
    }
}
