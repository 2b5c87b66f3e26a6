package jglide.tools.report;

import java.awt.image.BufferedImage;
import java.io.IOException;
import jglide.tools.image.Difference;
import jglide.tools.image.Png;
import org.jspecify.annotations.Nullable;

/**
 * A frame that failed, as PNG files.
 *
 * @param title which frame it is, and where its expected picture comes from
 * @param expected what it should be, or null if only its checksum is known
 * @param actual what it is
 * @param difference where the two differ, or null if that cannot be shown
 */
public record FailedFrame(String title, byte @Nullable [] expected, byte[] actual, byte @Nullable [] difference) {
    /** Compresses two pictures and their difference. An enlarged picture is shown at the frame's size. */
    public static FailedFrame of(
            String title, @Nullable BufferedImage expected, BufferedImage actual, @Nullable Difference difference)
            throws IOException {
        return difference == null
                ? new FailedFrame(title, expected == null ? null : Png.encode(expected), Png.encode(actual), null)
                : new FailedFrame(
                        title, Png.encode(difference.expected()), Png.encode(actual), Png.encode(difference.picture()));
    }
}
