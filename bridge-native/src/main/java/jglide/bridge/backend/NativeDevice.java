package jglide.bridge.backend;

import com.sun.jna.Function;
import jglide.api.Device;
import jglide.api.DeviceOptions;
import jglide.api.Display;
import jglide.api.Glide;
import jglide.bridge.Settings;

/** A native library as a device. */
final class NativeDevice implements Device {
    private final LoadedLibrary library;
    private final Scratch scratch = new Scratch();
    private final NativeGlide glide;
    private boolean closed;

    NativeDevice(String path, LoadedLibrary library, DeviceOptions options) {
        this.library = library;
        glide = new NativeGlide(path, library.functions(), scratch);
        // Only jglide's own library can be told the board. It must not inherit a backend, which could be itself.
        Function set = library.find("jglideSet");
        if (set != null) {
            new Settings(DEFAULT_BACKEND, options, false, null)
                    .toEnvironment()
                    .forEach((name, value) -> set.invokeVoid(new Object[] {name + "=" + value}));
        }
    }

    @Override
    public Glide glide() {
        return glide;
    }

    @Override
    public Display display() {
        return glide.display;
    }

    @Override
    public void close() {
        if (!closed) {
            closed = true;
            if (glide.isStarted()) {
                glide.grGlideShutdown();
            }
            library.close();
            scratch.close();
        }
    }
}
