package jglide.api.spi;

import jglide.api.Card;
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

    /**
     * Opens the backend's card as it is at power-on. A backend that only implements Glide has none.
     *
     * @throws IllegalArgumentException if there is no card, or the argument is of no use
     */
    default Card openCard(DeviceOptions options, String argument) {
        throw new IllegalArgumentException("the backend " + name() + " takes Glide calls, and no writes to a card");
    }
}
