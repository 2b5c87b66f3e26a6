package jglide.bridge.lfb;

import static jglide.api.constants.Blend.GR_BLEND_DST_COLOR;
import static jglide.api.constants.Blend.GR_BLEND_ONE;
import static jglide.api.constants.Blend.GR_BLEND_ONE_MINUS_SRC_ALPHA;
import static jglide.api.constants.Blend.GR_BLEND_ONE_MINUS_SRC_COLOR;
import static jglide.api.constants.Blend.GR_BLEND_SRC_ALPHA;
import static jglide.api.constants.Blend.GR_BLEND_SRC_COLOR;
import static jglide.api.constants.Blend.GR_BLEND_ZERO;

import java.util.OptionalInt;
import jglide.api.constants.Blend;
import jglide.api.constants.Compare;
import jglide.api.constants.DitherMode;

/** The part of the drawing state that decides what a stored pixel does. A new one is that of a new window. */
final class StoreModes implements Cloneable {
    /** The bit of a comparison that passes each outcome. */
    private static final int LESS = 1, EQUAL = 2, GREATER = 4;

    DitherMode dither = DitherMode.GR_DITHER_4x4;

    /** Values of {@code ColorFormat}: for colours in calls, and for stored pixels. */
    int callLanes, storeLanes;

    boolean swizzleBytes, swapWords;
    boolean testsDepth, buffersW, writesAux, auxHoldsAlpha;
    boolean chromaKeyed, fogs, combines;
    Blend source = GR_BLEND_ONE, destination = GR_BLEND_ZERO;

    /** As {@code 0xRRGGBB}. */
    int chromaKey;

    Compare alphaTest = Compare.GR_CMP_ALWAYS, depthTest = Compare.GR_CMP_LESS;
    int alphaReference;

    /** Returns whether the pixel pipeline does nothing to a pixel but drop it or write its colour. */
    boolean isPlain() {
        return blendsBy(GR_BLEND_ONE, GR_BLEND_ZERO) && !fogs && !combines && !writesAux;
    }

    boolean rejectsAlpha(int alpha) {
        int outcome = alpha < alphaReference ? LESS : alpha == alphaReference ? EQUAL : GREATER;
        return (alphaTest.value() & outcome) == 0;
    }

    /** Returns a stored depth that fails the test whatever the buffer holds. A W buffer takes it as 1/w. */
    OptionalInt rejectedDepth() {
        if (testsDepth && (depthTest.value() & (EQUAL | GREATER)) == 0) {
            return OptionalInt.of(buffersW ? 0 : 0xFFFF);
        }
        boolean rejectsLowest = testsDepth && !buffersW && (depthTest.value() & (EQUAL | LESS)) == 0;
        return rejectsLowest ? OptionalInt.of(0) : OptionalInt.empty();
    }

    /** Returns whether blending leaves the buffer's colour as it is for a pixel with an alpha of 0. */
    boolean hidesTransparent() {
        return blendsBy(GR_BLEND_SRC_ALPHA, GR_BLEND_ONE_MINUS_SRC_ALPHA) || blendsBy(GR_BLEND_SRC_ALPHA, GR_BLEND_ONE);
    }

    /** Returns whether blending adds, so that a black pixel changes nothing. */
    boolean hidesBlack() {
        return onlyBlends() && (destination.equals(GR_BLEND_ONE) || destination.equals(GR_BLEND_ONE_MINUS_SRC_COLOR));
    }

    /** Returns whether blending multiplies, so that a white pixel changes nothing. */
    boolean hidesWhite() {
        return onlyBlends()
                && (blendsBy(GR_BLEND_DST_COLOR, GR_BLEND_ZERO) || blendsBy(GR_BLEND_ZERO, GR_BLEND_SRC_COLOR));
    }

    /** Dithering may change a colour that has only been read and written back. */
    private boolean onlyBlends() {
        return !fogs && !combines && !writesAux && dither.equals(DitherMode.GR_DITHER_DISABLE);
    }

    private boolean blendsBy(Blend sourceFactor, Blend destinationFactor) {
        return source.equals(sourceFactor) && destination.equals(destinationFactor);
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
