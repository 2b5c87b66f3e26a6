package jglide.bridge.lfb;

import jglide.api.constants.Compare;
import jglide.api.constants.DitherMode;

/** The part of the drawing state that decides what a stored pixel does. A new one is that of a new window. */
final class StoreModes implements Cloneable {
    DitherMode dither = DitherMode.GR_DITHER_4x4;

    /** Values of {@code ColorFormat}: for colours in calls, and for stored pixels. */
    int callLanes, storeLanes;

    boolean swizzleBytes, swapWords;
    boolean testsDepth, writesAux, auxHoldsAlpha;
    boolean chromaKeyed, blends, fogs, combines;

    /** As {@code 0xRRGGBB}. */
    int chromaKey;

    Compare alphaTest = Compare.GR_CMP_ALWAYS;
    int alphaReference;

    /** Returns whether the pixel pipeline does nothing to a pixel but drop it or write its colour. */
    boolean isPlain() {
        return !blends && !fogs && !combines && !writesAux;
    }

    /** The three bits of a comparison pass what is less, equal and greater. */
    boolean rejectsAlpha(int alpha) {
        int outcome = alpha < alphaReference ? 1 : alpha == alphaReference ? 2 : 4;
        return (alphaTest.value() & outcome) == 0;
    }

    @Override
    public StoreModes clone() {
        try {
            return (StoreModes) super.clone();
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }
}
