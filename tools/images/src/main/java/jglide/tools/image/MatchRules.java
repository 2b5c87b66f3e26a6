package jglide.tools.image;

import java.awt.image.BufferedImage;
import java.util.BitSet;
import java.util.List;
import jglide.traces.inspect.DifferingPixels;
import jglide.traces.inspect.Region;
import org.jspecify.annotations.Nullable;

/**
 * The rules by which a picture is compared with a frame. The pictures are those of {@link Pictures} and
 * {@link Screenshot}.
 *
 * @param tolerance how far each 8-bit channel may be off
 * @param rgb565Only whether only the bits that a Voodoo stores count, however a screenshot has widened them
 * @param ignored the regions of the frame that do not count
 */
public record MatchRules(int tolerance, boolean rgb565Only, List<Region> ignored) {
    /** Every bit of every pixel counts. */
    public static final MatchRules EXACT = new MatchRules(0, false, List.of());

    private static final int STORED_BITS = 0xF8FCF8;

    /** Returns how a picture differs from a frame, or null if its size is no whole multiple of the frame's. */
    public @Nullable Difference compare(BufferedImage expected, BufferedImage actual) {
        int width = actual.getWidth(), height = actual.getHeight();
        if (!fits(expected, width, height)) {
            return null;
        }
        BufferedImage reduced = reduce(expected, actual);
        int[] a = Pictures.pixels(reduced), b = Pictures.pixels(actual);
        BitSet skipped = Region.mask(ignored, width, height), differing = new BitSet();
        int largest = 0, inStoredBits = 0;
        for (int i = 0; i < a.length; i++) {
            int error = error(a[i], b[i]);
            if (error > 0 && !skipped.get(i)) {
                differing.set(i);
                largest = Math.max(largest, error);
                inStoredBits += ((a[i] ^ b[i]) & STORED_BITS) == 0 ? 0 : 1;
            }
        }
        return new Difference(reduced, actual, new DifferingPixels(differing, width), largest, inStoredBits);
    }

    /** Returns whether these rules take two colours, as {@code 0xRRGGBB}, as the same. */
    public boolean matches(int a, int b) {
        return error(a, b) == 0;
    }

    static boolean fits(BufferedImage image, int frameWidth, int frameHeight) {
        return frameWidth > 0
                && frameHeight > 0
                && image.getWidth() % frameWidth == 0
                && image.getHeight() % frameHeight == 0;
    }

    /** Returns the distance between two colours, or 0 if these rules take them as the same. */
    int error(int a, int b) {
        if (((a ^ b) & (rgb565Only ? STORED_BITS : -1)) == 0) {
            return 0;
        }
        int distance = distance(a, b);
        return distance > tolerance ? distance : 0;
    }

    /** Returns the largest difference between two colours in any channel. */
    static int distance(int a, int b) {
        int red = Math.abs((a >> 16 & 0xFF) - (b >> 16 & 0xFF)), green = Math.abs((a >> 8 & 0xFF) - (b >> 8 & 0xFF));
        return Math.max(Math.max(red, green), Math.abs((a & 0xFF) - (b & 0xFF)));
    }

    /** Brings a picture to the frame's size. Of each block it keeps the worst pixel, so that no difference is lost. */
    private BufferedImage reduce(BufferedImage expected, BufferedImage actual) {
        int width = actual.getWidth(),
                across = expected.getWidth() / width,
                down = expected.getHeight() / actual.getHeight();
        if (across == 1 && down == 1) {
            return expected;
        }
        BufferedImage reduced = new BufferedImage(width, actual.getHeight(), BufferedImage.TYPE_INT_RGB);
        int[] large = Pictures.pixels(expected), frame = Pictures.pixels(actual), worst = Pictures.pixels(reduced);
        for (int y = 0, from = 0; y < expected.getHeight(); y++) {
            for (int at = y / down * width, end = at + width; at < end; at++) {
                for (int i = 0; i < across; i++, from++) {
                    if (i == 0 && y % down == 0 || error(large[from], frame[at]) > error(worst[at], frame[at])) {
                        worst[at] = large[from];
                    }
                }
            }
        }
        return reduced;
    }
}
