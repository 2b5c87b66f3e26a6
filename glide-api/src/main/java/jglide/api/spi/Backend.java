package jglide.api.spi;

import jglide.api.Device;
import jglide.api.DeviceOptions;

/** An implementation of Glide, which {@link Device#open} finds through {@link java.util.ServiceLoader}. */
public interface Backend {
    /** Returns the name by which users choose it. */
    String name();

    /**
     * Opens a device that shares nothing with any other.
     *
     * @param argument what the user wrote after the name and a colon, or an empty string
     * @throws IllegalArgumentException if the argument is of no use
     */
    Device open(DeviceOptions options, String argument);
}
