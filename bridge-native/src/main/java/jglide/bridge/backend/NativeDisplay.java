package jglide.bridge.backend;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import jglide.api.Display;
import jglide.api.constants.Buffer;
import org.slf4j.LoggerFactory;

/**
 * A native library's picture: what {@code grLfbReadRegion} gives, and so without gamma.
 *
 * <p>Wrappers on some OpenGL drivers read their front buffer as black. Their frames are taken from the back buffer,
 * just before each swap; the first frame that is not black shows whether that is needed.
 */
final class NativeDisplay implements Display {
    private enum Front {
        UNTESTED,
        READABLE,
        BLACK
    }

    private final NativeGlide glide;
    private Front front = Front.UNTESTED;
    private int width = 640, height = 480;
    private byte[] black = new byte[Short.BYTES * width * height], swapped = black;
    private boolean open;

    NativeDisplay(NativeGlide glide) {
        this.glide = glide;
    }

    void open(int width, int height) {
        this.width = width;
        this.height = height;
        black = new byte[Short.BYTES * width * height];
        swapped = black;
        open = true;
    }

    void close() {
        open = false;
    }

    boolean isOpen() {
        return open;
    }

    /** Returns whether a rectangle lies on an open window. */
    boolean contains(int x, int y, int columns, int rows) {
        return open && (x | y | columns | rows) >= 0 && columns <= width - x && rows <= height - y;
    }

    void swap(Runnable swap) {
        if (front != Front.READABLE) {
            swapped = read(Buffer.GR_BUFFER_BACKBUFFER);
        }
        swap.run();
        if (front == Front.UNTESTED && !Arrays.equals(swapped, black)) {
            front = Arrays.equals(read(Buffer.GR_BUFFER_FRONTBUFFER), black) ? Front.BLACK : Front.READABLE;
            if (front == Front.BLACK) {
                LoggerFactory.getLogger(NativeDisplay.class)
                        .warn("the library reads its front buffer as black, so frames are read just before each swap");
            }
        }
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return height;
    }

    @Override
    public void readColor(short[] pixels) {
        copy(front == Front.BLACK ? swapped : read(Buffer.GR_BUFFER_FRONTBUFFER), pixels);
    }

    @Override
    public void readAux(short[] pixels) {
        copy(read(Buffer.GR_BUFFER_AUXBUFFER), pixels);
    }

    @Override
    public void readGammaCorrected(int[] pixels) {
        short[] stored = new short[width * height];
        readColor(stored);
        for (int i = 0; i < stored.length; i++) {
            int red = stored[i] >> 11 & 31, green = stored[i] >> 5 & 63, blue = stored[i] & 31;
            pixels[i] = (red * 33 >> 2) << 16 | (green * 65 >> 4) << 8 | blue * 33 >> 2;
        }
    }

    private void copy(byte[] buffer, short[] pixels) {
        ByteBuffer.wrap(buffer).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer().get(pixels, 0, width * height);
    }

    /** A buffer that the library does not give is black. */
    private byte[] read(Buffer buffer) {
        byte[] pixels = new byte[black.length];
        if (open) {
            glide.readBuffer(buffer, pixels);
        }
        return pixels;
    }
}
