package jglide.voodoo.chip;

import java.util.Arrays;
import java.util.BitSet;
import jglide.api.Display;

/** A copy of what the monitor gets, as {@code 0xRRGGBB}. */
final class MonitorFrame {
    private int[] pixels = {};
    private int width, height;

    void copy(Display display) {
        resize(display);
        display.readGammaCorrected(pixels);
    }

    void blank(Display display) {
        resize(display);
        Arrays.fill(pixels, 0);
    }

    private void resize(Display display) {
        width = display.width();
        height = display.height();
        if (pixels.length != width * height) {
            pixels = new int[width * height];
        }
    }

    boolean hasSizeOf(Display display) {
        return width == display.width() && height == display.height();
    }

    /** Writes the rows in which the target differs, and returns them. */
    BitSet update(int[] target, int offset, int pitch) {
        long lastRow = offset + (height - 1L) * pitch;
        if (Math.abs((long) pitch) < width
                || Math.min(offset, lastRow) < 0
                || Math.max(offset, lastRow) + width > target.length) {
            throw new IllegalArgumentException("a picture of " + width + " x " + height + " does not fit an array of "
                    + target.length + " from offset " + offset + " at a pitch of " + pitch);
        }
        BitSet changed = new BitSet(height);
        for (int y = 0; y < height; y++) {
            int from = y * width, to = offset + y * pitch;
            if (!Arrays.equals(pixels, from, from + width, target, to, to + width)) {
                System.arraycopy(pixels, from, target, to, width);
                changed.set(y);
            }
        }
        return changed;
    }
}
