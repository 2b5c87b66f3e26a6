package jglide.api;

/** An open backend: one board with its Glide library. Devices share nothing, and each is for one thread at a time. */
public interface Device extends AutoCloseable {
    /** The name of the software Voodoo 1. */
    String DEFAULT_BACKEND = "voodoo1-sw";

    /** Opens the software Voodoo 1, which must be on the class or module path. */
    static Device open(DeviceOptions options) {
        return open(DEFAULT_BACKEND, options);
    }

    /**
     * Opens a backend, given as {@code NAME} or {@code NAME:ARGUMENT}.
     *
     * @throws IllegalArgumentException if there is no such backend, or it cannot use the argument
     */
    static Device open(String backend, DeviceOptions options) {
        NamedBackend named = NamedBackend.find(backend);
        return named.backend().open(options, named.argument());
    }

    /** Returns the calls. A frame is completely drawn when {@code grBufferSwap} returns. */
    Glide glide();

    /** Returns the picture. */
    Display display();

    /** Waits, for some seconds at most, until the backend has the speed that it would otherwise reach gradually. */
    default void warmUp() {}

    /** Releases the device and ends its threads. */
    @Override
    void close();
}
