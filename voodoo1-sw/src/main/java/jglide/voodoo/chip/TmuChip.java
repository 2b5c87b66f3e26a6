package jglide.voodoo.chip;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import jglide.api.Profile;
import jglide.api.register.Address;
import jglide.api.register.Register;
import jglide.api.register.TextureDetail;
import jglide.api.register.TextureLod;
import jglide.api.register.TextureMode;
import jglide.voodoo.raster.primitive.MipChain;

/** A texture unit's registers and memory. */
final class TmuChip {
    private static final int PAGE_SHIFT = 10;
    private static final int BASE_MASK = 0xFFFFF;
    private static final int PALETTE_WORDS_START = 4;
    private static final int LAST_LEVEL = 8;
    final byte[] memory;
    final int[] palette = new int[256];

    /** Counts the writes that changed memory. */
    long stamp;

    /** Whether anything that sampling depends on, or a table in particular, has changed since the flag was cleared. */
    boolean changed, tablesChanged;

    private final int[] registers = new int[Register.COUNT];

    /** Both NCC tables as last written. Sampling uses the copies in the registers, which {@link #latchNcc} renews. */
    private final int[] writtenNcc = new int[2 * Register.NCC_TABLE_WORDS];

    private boolean nccDue;

    private final long[] pageStamps;
    private final boolean dosboxFaults;

    TmuChip(int megabytes, Profile profile) {
        memory = new byte[megabytes << 20];
        pageStamps = new long[memory.length >> PAGE_SHIFT];
        dosboxFaults = profile == Profile.DOSBOX_X;
    }

    /** Clears all but the palette. */
    void reset() {
        Arrays.fill(memory, (byte) 0);

        Arrays.fill(registers, 0);
        Arrays.fill(writtenNcc, 0);
        nccDue = false;
        changeAll();
    }

    private void changeAll() {
        Arrays.fill(pageStamps, ++stamp);
        changed = true;
        tablesChanged = true;
    }

    int register(int register) {
        return registers[register];
    }

    int mode() {
        return registers[Register.TEXTURE_MODE];
    }

    int lod() {
        return registers[Register.TEXTURE_LOD];
    }

    void writeRegister(int register, int value) {
        int word = register - Register.NCC_TABLE;
        nccDue |= register < Register.TREX_INIT0 || !dosboxFaults;
        if (word >= PALETTE_WORDS_START && word < Register.NCC_TABLE_WORDS && value < 0) {
            // The top bit marks a palette entry; the register's parity is the lowest bit of its index.
            palette[(value >> 23 & 0xFE) | (word & 1)] = value | 0xFF000000;
        } else if (word >= 0) {
            writtenNcc[word] = value;
            return;
        } else if (registers[register] != value) {
            registers[register] = value;
        } else {
            return;
        }
        changed = true;
        tablesChanged |= word >= 0;
    }

    /** Puts a new NCC table into effect. DOSBox-X does so only after a write to a mode or base register. */
    void latchNcc() {
        if (nccDue) {
            nccDue = false;
            if (TexelDecoder.usesNcc(TextureMode.FORMAT.get(mode()))) {
                int words = Register.NCC_TABLE_WORDS,
                        from = TextureMode.NCC_SELECT.get(mode()) * words,
                        to = Register.NCC_TABLE + from;
                if (!Arrays.equals(writtenNcc, from, from + words, registers, to, to + words)) {
                    System.arraycopy(writtenNcc, from, registers, to, words);
                    changed = true;
                    tablesChanged = true;
                }
            }
        }
    }

    int texelShift() {
        return TextureMode.FORMAT.get(mode()) >> 3;
    }

    /** Returns the base register that locates a level. */
    int base(int level) {
        boolean apart = !dosboxFaults && TextureLod.MULTIBASE.isSet(lod());
        return registers[Register.TEXTURE_BASE + (apart ? Math.min(level, 3) : 0)] & BASE_MASK;
    }

    /** Returns a level's address before it wraps: its base, plus the larger levels that the TMU would hold. */
    int levelAddress(int level) {
        if (level > LAST_LEVEL) {
            // An odd-level texture sampled at 1 x 1. DOSBox-X reads this field, which follows its table of addresses.
            return TextureDetail.MAX.get(registers[Register.TEXTURE_DETAIL]);
        }
        int lod = lod(), texels = 0;
        for (int larger = 0; larger < level; larger++) {
            if (MipChain.level(lod, larger << 8) == larger) {
                texels += Math.max(4, width(larger) * height(larger));
            }
        }
        return (base(level) << 3) + (texels << texelShift());
    }

    int width(int level) {
        return MipChain.lastColumn(lod(), level) + 1;
    }

    int height(int level) {
        return MipChain.lastRow(lod(), level) + 1;
    }

    /** Returns where a write to the bus goes in memory, before it wraps, or -1 for a level that does not exist. */
    int target(int address, boolean sequential8Bit) {
        int level = Address.TEXTURE_LEVEL.get(address), word = Address.TEXTURE_WORD.get(address);
        if (level > LAST_LEVEL) {
            return -1;
        }
        int column = texelShift() == 1 ? 2 * word : (sequential8Bit ? 4 * word : 2 * word) & 0xFC;
        return levelAddress(level) + (Address.TEXTURE_ROW.get(address) * width(level) + column << texelShift());
    }

    void store(int target, int word) {
        int value = TextureLod.SWIZZLE_BYTES.isSet(lod()) ? Integer.reverseBytes(word) : word;
        value = TextureLod.SWAP_WORDS.isSet(lod()) ? Integer.rotateLeft(value, 16) : value;
        stamp++;
        for (int i = 0; i < 4; i++) {
            int address = (target + i) & (memory.length - 1);
            memory[address] = (byte) (value >> 8 * i);
            pageStamps[address >> PAGE_SHIFT] = stamp;
        }
        changed = true;
    }

    /** Stores consecutive words. */
    void store(int target, byte[] data, int offset, int length) {
        int start = target & (memory.length - 1);
        if (start + length > memory.length
                || TextureLod.SWIZZLE_BYTES.isSet(lod())
                || TextureLod.SWAP_WORDS.isSet(lod())) {
            for (int i = 0; i < length; i += 4) {
                store(target + i, (int) Words.IN_BYTES.get(data, offset + i));
            }
        } else if (length > 0) {
            System.arraycopy(data, offset, memory, start, length);
            Arrays.fill(pageStamps, start >> PAGE_SHIFT, ((start + length - 1) >> PAGE_SHIFT) + 1, ++stamp);
            changed = true;
        }
    }

    /** Copies a level's bytes, and returns their number. */
    int copyLevel(int level, byte[] out, int start) {
        int length = width(level) * height(level) << texelShift();
        copy(levelAddress(level), out, start, length);
        return length;
    }

    /** Copies bytes from an address, which wraps. */
    void copy(int address, byte[] out, int start, int length) {
        int from = address & (memory.length - 1), beforeEnd = Math.min(length, memory.length - from);
        System.arraycopy(memory, from, out, start, beforeEnd);
        System.arraycopy(memory, 0, out, start + beforeEnd, length - beforeEnd);
    }

    /** Returns whether any of some levels may have been written since {@link #stamp} had the given value. */
    boolean wasWritten(int firstLevel, int lastLevel, long since) {
        for (int level = firstLevel; level <= lastLevel && since != stamp; level++) {
            int start = levelAddress(level), end = start + (width(level) * height(level) << texelShift());
            for (int page = start >> PAGE_SHIFT; page <= (end - 1) >> PAGE_SHIFT; page++) {
                if (pageStamps[page & (pageStamps.length - 1)] > since) {
                    return true;
                }
            }
        }
        return false;
    }

    void save(DataOutput out) throws IOException {
        Words.save(out, registers);
        Words.save(out, palette);
        Words.save(out, writtenNcc);
        out.writeBoolean(nccDue);
        out.write(memory);
    }

    void restore(DataInput in) throws IOException {
        Words.restore(in, registers);
        Words.restore(in, palette);
        Words.restore(in, writtenNcc);
        nccDue = in.readBoolean() || !dosboxFaults;
        in.readFully(memory);
        changeAll();
    }
}
