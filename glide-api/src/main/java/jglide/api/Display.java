package jglide.api;

/**
 * The picture that a board shows, at the {@linkplain DeviceOptions#scale scale} of its device. Each read waits for
 * pending drawing, allocates nothing, and fills the first {@code width() * height()} elements of its array, top row first.
 */
public interface Display {
    /** Returns the width in pixels. */
    int width();

    /** Returns the height in pixels. */
    int height();

    /** Reads the front buffer as RGB 565, before gamma. */
    void readColor(short[] pixels);

    /** Reads the depth or alpha buffer. */
    void readAux(short[] pixels);

    /** Reads the front buffer as {@code 0xRRGGBB}, after the gamma table: what the monitor gets. */
    void readGammaCorrected(int[] pixels);

    /** Returns the card's own picture, which a program reads and a trace's checksums describe. At scale 1, that is this. */
    default Display unscaled() {
        return this;
    }
}
