package jglide.tools.debugger;

import java.nio.ByteBuffer;
import jglide.voodoo.inspect.Picture;

/**
 * Some of a frame's pixels, exactly as they are stored, so that a screenshot can be tested against them.
 *
 * @param frameWidth the frame's columns
 * @param frameHeight the frame's rows
 * @param rgb565 every {@value #STEP}th pixel of every {@value #STEP}th row
 */
public record Thumbnail(int frameWidth, int frameHeight, short[] rgb565) {
    /** The distance between samples. */
    public static final int STEP = 5;

    /** Returns the samples in a row. */
    public int width() {
        return Math.ceilDiv(frameWidth, STEP);
    }

    /** Returns the rows of samples. */
    public int height() {
        return Math.ceilDiv(frameHeight, STEP);
    }

    static byte[] pack(Picture picture) {
        int samples = Math.ceilDiv(picture.width(), STEP) * Math.ceilDiv(picture.height(), STEP);
        ByteBuffer bytes = ByteBuffer.allocate(2 * Integer.BYTES + Short.BYTES * samples);
        bytes.putInt(picture.width()).putInt(picture.height());
        for (int y = 0; y < picture.height(); y += STEP) {
            for (int x = 0; x < picture.width(); x += STEP) {
                bytes.putShort(picture.color()[y * picture.width() + x]);
            }
        }
        return bytes.array();
    }

    static Thumbnail unpack(byte[] packed) {
        ByteBuffer bytes = ByteBuffer.wrap(packed);
        Thumbnail thumbnail = new Thumbnail(bytes.getInt(), bytes.getInt(), new short[bytes.remaining() / Short.BYTES]);
        bytes.asShortBuffer().get(thumbnail.rgb565);
        return thumbnail;
    }
}
