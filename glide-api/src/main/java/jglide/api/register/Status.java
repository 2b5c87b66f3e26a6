package jglide.api.register;

/** The fields of {@code status}. */
public final class Status {
    public static final Field PCI_FIFO_FREE = new Field(0, 6);
    public static final Field OUTSIDE_RETRACE = new Field(6, 1);
    public static final Field BUSY = new Field(7, 3);
    public static final Field DISPLAYED_BUFFER = new Field(10, 2);
    public static final Field MEMORY_FIFO_FREE = new Field(12, 16);
    public static final Field SWAPS_PENDING = new Field(28, 3);

    private Status() {}
}
