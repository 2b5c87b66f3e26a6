package jglide.api;

/** Glide's {@code GrState}: a saved drawing state, which only the backend that filled it can read. */
public final class GlideState {
    /** The size of the C structure. */
    public static final int BYTES = 312;

    private final byte[] bytes = new byte[BYTES];

    /** Creates an empty slot. */
    public GlideState() {}

    /** Returns the slot's storage itself, for a backend to fill or read. */
    public byte[] bytes() {
        return bytes;
    }
}
