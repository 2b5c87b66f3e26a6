package jglide.bridge.backend;

import java.nio.file.Path;
import jglide.api.Device;
import jglide.api.DeviceOptions;
import jglide.api.spi.Backend;

/** Offers {@code native:PATH} to {@link Device#open}. */
public final class NativeBackend implements Backend {
    /** Creates the backend, for {@link java.util.ServiceLoader}. */
    public NativeBackend() {}

    @Override
    public String name() {
        return "native";
    }

    @Override
    public Device open(DeviceOptions options, String argument) {
        if (argument.isEmpty()) {
            throw new IllegalArgumentException(
                    "the backend native needs a library, as in native:/usr/lib/libglide2x.so");
        }
        if (options.scale() > 1) {
            throw new IllegalArgumentException("a native library cannot draw at a scale of " + options.scale());
        }
        return new NativeDevice(argument, LoadedLibrary.load(Path.of(argument)), options);
    }
}
