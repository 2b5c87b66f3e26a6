package jglide.bridge.window;

import java.util.Arrays;
import jglide.api.DeviceOptions;

/** Fits frames into the middle of a window. It enlarges without smoothing, and shrinks by averaging. */
final class Scaler {
    /** Fills no window. */
    static final Scaler NONE = new Scaler(0, 0, 0, 0, false);

    /** The most pixels along an axis that are averaged. */
    private static final int MOST_SAMPLES = DeviceOptions.MAX_SCALE;

    /** In a long, each channel has 21 bits: room for its mean in 8.12. */
    private static final int FIELD = 21, FRACTION = 12;

    private static final long HALVES = (1L << 2 * FIELD | 1L << FIELD | 1) << FRACTION - 1;

    private final int width, height, fullWidth, fullHeight, columns, rows, corner;
    private final boolean isNeedless;

    /** By column of the window's picture, and one more: the first column of the frame that it shows. */
    private final int[] sourceColumns;

    private final int[] scaled;
    private final long[] columnSums;

    /** A monitor shows every video mode at 4:3. Without {@code asMonitor}, pixels stay square. */
    Scaler(int width, int height, int fullWidth, int fullHeight, boolean asMonitor) {
        this.width = width;
        this.height = height;
        this.fullWidth = fullWidth;
        this.fullHeight = fullHeight;
        int across = asMonitor ? 4 : Math.max(1, width), down = asMonitor ? 3 : Math.max(1, height);
        columns = Math.min(fullWidth, fullHeight * across / down);
        rows = Math.min(fullHeight, fullWidth * down / across);
        corner = (fullHeight - rows) / 2 * fullWidth + (fullWidth - columns) / 2;
        isNeedless = fills(width, height) && fills(columns, rows);
        sourceColumns = new int[columns + 1];
        Arrays.setAll(sourceColumns, x -> x * width / Math.max(1, columns));
        scaled = new int[isNeedless ? 0 : fullWidth * fullHeight];
        columnSums = new long[width];
    }

    boolean fills(int windowWidth, int windowHeight) {
        return windowWidth == fullWidth && windowHeight == fullHeight;
    }

    /** Returns the window's pixels, which are the frame's own if it fits as it is. */
    int[] scale(int[] frame) {
        if (isNeedless) {
            return frame;
        }
        for (int y = 0, to = corner; y < rows; y++, to += fullWidth) {
            int first = y * height / rows, count = Math.clamp((y + 1) * height / rows - first, 1, MOST_SAMPLES);
            if (columns >= width && count == 1) {
                for (int x = 0; x < columns; x++) {
                    scaled[to + x] = frame[first * width + sourceColumns[x]];
                }
            } else {
                average(frame, first, count, to);
            }
        }
        return scaled;
    }

    private void average(int[] frame, int firstRow, int rowCount, int to) {
        Arrays.fill(columnSums, 0);
        for (int row = firstRow; row < firstRow + rowCount; row++) {
            for (int x = 0; x < width; x++) {
                long rgb = frame[row * width + x];
                columnSums[x] += (rgb & 0xFF0000) << 2 * FIELD - 16 | (rgb & 0xFF00) << FIELD - 8 | rgb & 0xFF;
            }
        }
        for (int x = 0; x < columns; x++) {
            int first = sourceColumns[x], count = Math.clamp(sourceColumns[x + 1] - first, 1, MOST_SAMPLES);
            long sum = 0;
            for (int column = first; column < first + count; column++) {
                sum += columnSums[column];
            }
            long mean = sum * ((1 << FRACTION) / (count * rowCount)) + HALVES >> FRACTION;
            scaled[to + x] = (int) (mean >> 2 * FIELD - 16 & 0xFF0000 | mean >> FIELD - 8 & 0xFF00 | mean & 0xFF);
        }
    }
}
