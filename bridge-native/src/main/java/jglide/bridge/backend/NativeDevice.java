package jglide.bridge.backend;

import com.sun.jna.Function;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Map;
import jglide.api.Device;
import jglide.api.DeviceOptions;
import jglide.api.Display;
import jglide.api.Glide;
import jglide.api.constants.Buffer;
import jglide.bridge.Settings;

/** A native library as a device. Its picture is what {@code grLfbReadRegion} gives, and so has no gamma. */
final class NativeDevice implements Device, Display {
    private final LoadedLibrary library;
    private final Scratch scratch = new Scratch();
    private final NativeGlide glide;
    private byte[] stored = {};
    private boolean closed;

    NativeDevice(LoadedLibrary library, DeviceOptions options) {
        this.library = library;
        glide = new NativeGlide(library.functions(), scratch);
        // Only jglide's own library can be told the board. It must not inherit a backend, which could be itself.
        Function set = library.find("jglideSet");
        if (set != null) {
            Map<String, String> settings = new Settings(DEFAULT_BACKEND, options, null).toEnvironment();
            settings.forEach((name, value) -> set.invokeVoid(new Object[] {name + "=" + value}));
        }
    }

    @Override
    public Glide glide() {
        return glide;
    }

    @Override
    public Display display() {
        return this;
    }

    @Override
    public int width() {
        return glide.width() > 0 ? glide.width() : 640;
    }

    @Override
    public int height() {
        return glide.height() > 0 ? glide.height() : 480;
    }

    @Override
    public void readColor(short[] pixels) {
        read(Buffer.GR_BUFFER_FRONTBUFFER).asShortBuffer().get(pixels, 0, width() * height());
    }

    @Override
    public void readAux(short[] pixels) {
        read(Buffer.GR_BUFFER_AUXBUFFER).asShortBuffer().get(pixels, 0, width() * height());
    }

    @Override
    public void readGammaCorrected(int[] pixels) {
        ByteBuffer front = read(Buffer.GR_BUFFER_FRONTBUFFER);
        for (int i = 0; front.hasRemaining(); i++) {
            int pixel = front.getShort(), red = pixel >> 11 & 31, green = pixel >> 5 & 63, blue = pixel & 31;
            pixels[i] = (red * 33 >> 2) << 16 | (green * 65 >> 4) << 8 | blue * 33 >> 2;
        }
    }

    /** A buffer that the library does not give is black. */
    private ByteBuffer read(Buffer buffer) {
        int stride = Short.BYTES * width();
        if (stored.length != stride * height()) {
            stored = new byte[stride * height()];
        }
        Arrays.fill(stored, (byte) 0);
        if (glide.width() > 0) {
            glide.grLfbReadRegion(buffer, 0, 0, width(), height(), stride, stored);
        }
        return ByteBuffer.wrap(stored).order(ByteOrder.LITTLE_ENDIAN);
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
