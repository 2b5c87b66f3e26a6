package jglide.tools.image;

import java.awt.image.BufferedImage;
import java.util.BitSet;
import jglide.traces.inspect.DifferingPixels;

/**
 * How a picture differs from a frame.
 *
 * @param expected the picture, at the frame's size
 * @param actual the frame
 * @param pixels those that differ
 * @param largest their largest difference in any 8-bit channel
 * @param inStoredBits how many of them differ in the bits of RGB 565
 */
public record Difference(
        BufferedImage expected, BufferedImage actual, DifferingPixels pixels, int largest, int inStoredBits) {
    private static final int TILE = 8, RED = 0xFF0000, BLUE = 0x0030A0;

    /**
     * Returns the frame in faint grey, with the differing pixels from yellow (least) to red (most). The tiles that hold
     * them are blue, so that a single pixel can be seen from afar.
     */
    public BufferedImage picture() {
        int width = actual.getWidth(), height = actual.getHeight(), tilesAcross = Math.ceilDiv(width, TILE);
        BitSet tiles = new BitSet();
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                if (pixels.contains(x, y)) {
                    tiles.set(y / TILE * tilesAcross + x / TILE);
                }
            }
        }
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        int[] a = Pictures.pixels(expected), b = Pictures.pixels(actual), out = Pictures.pixels(image);
        for (int y = 0, i = 0; y < height; y++) {
            for (int x = 0; x < width; x++, i++) {
                int grey = (b[i] >> 8 & 0xFF) / 4 * 0x010101;
                out[i] = pixels.contains(x, y)
                        ? RED | Math.max(0, 255 - 4 * MatchRules.distance(a[i], b[i])) << 8
                        : grey + (tiles.get(y / TILE * tilesAcross + x / TILE) ? BLUE : 0);
            }
        }
        return image;
    }
}
