package jglide.bridge.lfb;

import jglide.api.constants.ColorFormat;
import jglide.api.constants.DitherMode;

/** The state that decides what a store does to a pixel when it bypasses the pixel pipeline. */
record StoreModes(DitherMode dither, ColorFormat lanes, boolean swizzleBytes, boolean swapWords) {
    static final StoreModes OF_NEW_WINDOW =
            new StoreModes(DitherMode.GR_DITHER_4x4, ColorFormat.GR_COLORFORMAT_ARGB, false, false);

    StoreModes with(DitherMode other) {
        return other.isNamed() ? new StoreModes(other, lanes, swizzleBytes, swapWords) : this;
    }

    StoreModes with(ColorFormat other) {
        return other.isNamed() ? new StoreModes(dither, other, swizzleBytes, swapWords) : this;
    }

    StoreModes withSwizzle(boolean bytes, boolean words) {
        return new StoreModes(dither, lanes, bytes, words);
    }

    /** Reorders a word as the chip does. Doing so twice gives the word back. */
    int swizzle(int word) {
        return Integer.rotateLeft(swizzleBytes ? Integer.reverseBytes(word) : word, swapWords ? Short.SIZE : 0);
    }
}
