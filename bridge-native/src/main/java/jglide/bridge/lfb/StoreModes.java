package jglide.bridge.lfb;

import jglide.api.constants.DitherMode;
import jglide.api.constants.Origin;

/** The part of the drawing state that the locks need to know by name. A new one is that of a new window. */
final class StoreModes implements Cloneable {
    DitherMode dither = DitherMode.GR_DITHER_4x4;
    Origin origin = Origin.GR_ORIGIN_UPPER_LEFT;

    /** Values of {@code ColorFormat}: for colours in calls, and for stored pixels. */
    int callLanes, storeLanes;

    boolean swizzleBytes, swapWords;

    /** As {@code 0xRRGGBB}. */
    int chromaKey;

    int depthBias, constantAlpha = 0xFF, constantDepth;

    @Override
    public StoreModes clone() {
        try {
            return (StoreModes) super.clone();
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }
}
