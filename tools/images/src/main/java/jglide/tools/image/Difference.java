package jglide.tools.image;

import java.awt.image.BufferedImage;

/**
 * How two pictures of one size differ.
 *
 * @param pixels how many have a channel that differs by more than the tolerance
 * @param largest the largest difference in any channel
 * @param first the index of the first such pixel, or -1
 * @param sameIn565 whether all pixels agree in the bits that a Voodoo stores
 */
public record Difference(int pixels, int largest, int first, boolean sameIn565) {
    private static final int STORED_BITS = 0xF8FCF8;

    /** Compares two pictures that {@link Pictures} made. The tolerance is in steps of an 8-bit channel. */
    public static Difference of(BufferedImage expected, BufferedImage actual, int tolerance) {
        int[] a = Pictures.pixels(expected), b = Pictures.pixels(actual);
        int pixels = 0, largest = 0, first = -1, differingBits = 0;
        for (int i = 0; i < a.length; i++) {
            if (a[i] != b[i]) {
                int distance = distance(a[i], b[i]);
                largest = Math.max(largest, distance);
                differingBits |= a[i] ^ b[i];
                if (distance > tolerance && pixels++ == 0) {
                    first = i;
                }
            }
        }
        return new Difference(pixels, largest, first, (differingBits & STORED_BITS) == 0);
    }

    /** Returns the actual picture in faint grey, with differing pixels from yellow (least) to red (most). */
    public static BufferedImage picture(BufferedImage expected, BufferedImage actual, int tolerance) {
        BufferedImage image = new BufferedImage(actual.getWidth(), actual.getHeight(), BufferedImage.TYPE_INT_RGB);
        int[] a = Pictures.pixels(expected), b = Pictures.pixels(actual), out = Pictures.pixels(image);
        for (int i = 0; i < out.length; i++) {
            int distance = distance(a[i], b[i]);
            out[i] = distance > tolerance
                    ? 0xFF0000 | Math.max(0, 255 - 4 * distance) << 8
                    : ((b[i] >> 8 & 0xFF) / 4) * 0x010101;
        }
        return image;
    }

    /** Returns whether two pictures can be compared. */
    public static boolean sameSize(BufferedImage a, BufferedImage b) {
        return a.getWidth() == b.getWidth() && a.getHeight() == b.getHeight();
    }

    private static int distance(int a, int b) {
        int largest = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            largest = Math.max(largest, Math.abs((a >> shift & 0xFF) - (b >> shift & 0xFF)));
        }
        return largest;
    }
}
