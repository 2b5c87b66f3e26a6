package jglide.traces.inspect;

import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A rectangle of a frame's pixels.
 *
 * @param x its first column, from the left
 * @param y its first row, from the top
 * @param width its columns
 * @param height its rows
 */
public record Region(int x, int y, int width, int height) {
    private static final Pattern TEXT = Pattern.compile(String.join(",", Collections.nCopies(4, "\\s*(\\d{1,9})\\s*")));

    /**
     * Creates a region.
     *
     * @throws IllegalArgumentException if it is empty, or starts outside the frame
     */
    public Region {
        if (x < 0 || y < 0 || width < 1 || height < 1) {
            throw new IllegalArgumentException("a region starts at 0,0 or later, and has at least one pixel");
        }
    }

    /**
     * Parses {@code X,Y,WIDTH,HEIGHT}.
     *
     * @throws IllegalArgumentException if the text is not that
     */
    public static Region parse(String text) {
        Matcher numbers = TEXT.matcher(text);
        if (!numbers.matches()) {
            throw new IllegalArgumentException("a region is X,Y,WIDTH,HEIGHT, such as 639,0,1,480, not '" + text + "'");
        }
        return new Region(
                Integer.parseInt(numbers.group(1)),
                Integer.parseInt(numbers.group(2)),
                Integer.parseInt(numbers.group(3)),
                Integer.parseInt(numbers.group(4)));
    }

    /** Returns the pixels that regions cover in a frame, with one bit for each, row after row. */
    public static BitSet mask(List<Region> regions, int frameWidth, int frameHeight) {
        BitSet mask = new BitSet();
        for (Region region : regions) {
            int left = Math.min(region.x, frameWidth), right = left + Math.min(region.width, frameWidth - left);
            for (int row = region.y; row < frameHeight && row - region.y < region.height; row++) {
                mask.set(row * frameWidth + left, row * frameWidth + right);
            }
        }
        return mask;
    }

    /** Returns the text that {@link #parse} takes. */
    @Override
    public String toString() {
        return x + "," + y + "," + width + "," + height;
    }
}
