package jglide.traces.card;

/** The memory-mapped face of a card. Addresses are bytes in its 16 MB. */
public interface Bus {
    /** Writes 32 bits. */
    void write32(int address, int value);

    /** Writes the low 16 bits of the value. */
    void write16(int address, int value);
}
