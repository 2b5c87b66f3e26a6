package jglide.bridge.window;

/** Fits frames into the middle of a window, in their own proportions and without smoothing. */
final class Scaler {
    private final int width, height, fullWidth, fullHeight, left, top, rows;
    private final int[] sourceColumns, scaled;

    Scaler(int width, int height, int fullWidth, int fullHeight) {
        this.width = width;
        this.height = height;
        this.fullWidth = fullWidth;
        this.fullHeight = fullHeight;
        int columns = Math.min(fullWidth, fullHeight * width / Math.max(1, height));
        rows = Math.min(fullHeight, fullWidth * height / Math.max(1, width));
        left = (fullWidth - columns) / 2;
        top = (fullHeight - rows) / 2;
        sourceColumns = new int[columns];
        for (int x = 0; x < columns; x++) {
            sourceColumns[x] = x * width / columns;
        }
        scaled = new int[fills(width, height) ? 0 : fullWidth * fullHeight];
    }

    boolean fills(int windowWidth, int windowHeight) {
        return windowWidth == fullWidth && windowHeight == fullHeight;
    }

    /** Returns the window's pixels, which are the frame's own if it fits as it is. */
    int[] scale(int[] frame) {
        if (fills(width, height)) {
            return frame;
        }
        for (int y = 0; y < rows; y++) {
            int from = y * height / rows * width, to = (top + y) * fullWidth + left;
            for (int x = 0; x < sourceColumns.length; x++) {
                scaled[to + x] = frame[from + sourceColumns[x]];
            }
        }
        return scaled;
    }
}
