package jglide.api.register;

/** The byte offsets of the words of PCI configuration space, and their fields. */
public final class Pci {
    public static final int IDENTITY = 0x00;
    public static final int COMMAND = 0x04;
    public static final int CLASS_AND_REVISION = 0x08;
    public static final int BASE_ADDRESS = 0x10;
    public static final int INTERRUPT = 0x3C;
    public static final int INIT_ENABLE = 0x40;

    /** Reads as the {@code status} register. */
    public static final int STATUS = 0x4C;

    public static final Field COMMAND_MEMORY_ENABLE = new Field(1, 1);
    public static final Field INIT_ENABLE_WRITES = new Field(0, 1);
    public static final Field INIT_ENABLE_FIFO = new Field(1, 1);
    public static final Field INIT_ENABLE_DAC_READS = new Field(2, 1);

    /** The {@code initEnable} that allows every write. A register stream starts from a reset card with this value. */
    public static final int ALLOW_WRITES = INIT_ENABLE_WRITES.mask() | INIT_ENABLE_FIFO.mask();

    private Pci() {}
}
