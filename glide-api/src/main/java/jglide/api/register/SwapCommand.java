package jglide.api.register;

/** The fields of {@code swapbufferCMD}. */
public final class SwapCommand {
    public static final Field WAIT_FOR_RETRACE = new Field(0, 1);

    /** The swap waits until more retraces than this have passed since the last one. */
    public static final Field INTERVAL = new Field(1, 8);

    private SwapCommand() {}
}
