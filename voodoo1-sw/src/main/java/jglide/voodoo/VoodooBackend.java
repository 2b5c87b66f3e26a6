package jglide.voodoo;

import jglide.api.Card;
import jglide.api.Device;
import jglide.api.DeviceOptions;
import jglide.api.spi.Backend;

/** Offers {@link VoodooGlide} to {@link Device#open}, and {@link VoodooCard} to {@link Card#open}. */
public final class VoodooBackend implements Backend {
    /** Creates the backend, for {@link java.util.ServiceLoader}. */
    public VoodooBackend() {}

    @Override
    public String name() {
        return Device.DEFAULT_BACKEND;
    }

    @Override
    public Device open(DeviceOptions options, String argument) {
        refuse(argument);
        return new VoodooGlide(options);
    }

    @Override
    public Card openCard(DeviceOptions options, String argument) {
        refuse(argument);
        return new VoodooCard(options, new Host() {});
    }

    private void refuse(String argument) {
        if (!argument.isEmpty()) {
            throw new IllegalArgumentException(
                    "the backend " + name() + " takes no argument, but got '" + argument + "'");
        }
    }
}
