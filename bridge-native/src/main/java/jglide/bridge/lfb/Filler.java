package jglide.bridge.lfb;

import java.util.Arrays;
import java.util.OptionalInt;
import jglide.api.constants.LfbWriteMode;
import org.jspecify.annotations.Nullable;

/** Chooses what a write lock's mapping holds before the program stores to it. */
final class Filler {
    /** For where every store has an effect: a colour that pictures seldom have. Never black or white. */
    private static final int RARE_RGB = 0xEB15C7;

    /** For bits that have no effect, or should have little. */
    private static final int RARE_BYTE = 0xA5, RARE_ALPHA = 0x01, RARE_DEPTH = 0x5AA5;

    private record Fragment(int alpha, int rgb, int depth) {}

    private InverseDither inverse =
            new InverseDither(PixelLayout.of(LfbWriteMode.GR_LFBWRITEMODE_565, 0), new StoreModes().dither);
    private boolean depthOnly, storesAlpha, storesDepth, mirrors;
    private int constant, spareBits;

    /** Prepares for a lock. Unless it may mirror the frame buffer, the fill is the same everywhere. */
    void prepare(Lock lock, StoreModes modes, boolean mayMirror) {
        depthOnly = lock.mode().equals(LfbWriteMode.GR_LFBWRITEMODE_ZA16);
        PixelLayout layout = depthOnly ? inverse.layout : PixelLayout.of(lock.mode(), modes.storeLanes);
        if (!layout.equals(inverse.layout) || !modes.dither.equals(inverse.mode)) {
            inverse = new InverseDither(layout, modes.dither);
        }
        boolean piped = lock.pixelPipeline();
        storesAlpha = !piped && modes.auxHoldsAlpha && layout.hasAlpha();
        storesDepth = !piped && !modes.auxHoldsAlpha && layout.hasDepth();
        Fragment harmless = piped ? harmless(layout, modes) : null;
        Fragment fill = harmless != null ? harmless : rare(layout, piped && modes.hidesTransparent());
        spareBits = layout.alpha().narrow(fill.alpha);
        constant = depthOnly
                ? fill.depth
                : layout.pack(fill.alpha << 24 | fill.rgb) | (layout.hasDepth() ? fill.depth << 16 : 0);
        mirrors = mayMirror && (!piped || (harmless == null && !depthOnly && modes.isPlain()));
    }

    /** Returns a value that the pixel pipeline rejects or blends away, if there is one. */
    private @Nullable Fragment harmless(PixelLayout layout, StoreModes modes) {
        Fragment rare = rare(layout, false);
        OptionalInt depth = modes.rejectedDepth();
        if ((depthOnly || layout.hasDepth()) && depth.isPresent()) {
            return new Fragment(rare.alpha, rare.rgb, depth.getAsInt());
        }
        if (depthOnly) {
            return null;
        }
        if (modes.chromaKeyed && layout.canHold(modes.chromaKey)) {
            return new Fragment(rare.alpha, modes.chromaKey, rare.depth);
        }
        if (layout.hasAlpha() && (modes.rejectsAlpha(0) || modes.rejectsAlpha(255))) {
            return new Fragment(modes.rejectsAlpha(0) ? 0 : 255, rare.rgb, rare.depth);
        }
        if (modes.hidesBlack() || modes.hidesWhite()) {
            return new Fragment(rare.alpha, modes.hidesBlack() ? 0 : 0xFFFFFF, rare.depth);
        }
        return null;
    }

    private static Fragment rare(PixelLayout layout, boolean transparent) {
        return new Fragment(!layout.hasAlpha() ? RARE_BYTE : transparent ? 0 : RARE_ALPHA, RARE_RGB, RARE_DEPTH);
    }

    boolean readsColor() {
        return mirrors && !depthOnly;
    }

    boolean readsAux() {
        return mirrors && (depthOnly || storesAlpha || storesDepth);
    }

    /** Fills a row of the mapping, given the rows of the buffers behind it where they are read at all. */
    void fill(int y, short[] colors, short[] aux, int[] pixels) {
        if (!mirrors) {
            Arrays.fill(pixels, constant);
        } else if (depthOnly) {
            Arrays.setAll(pixels, x -> aux[x]);
        } else {
            for (int x = 0; x < pixels.length; x++) {
                long pixel = inverse.colorFor(colors[x], x, y) | besideColor(Short.toUnsignedInt(aux[x]));
                pixels[x] = pixel < InverseDither.NONE ? (int) pixel : substitute((int) pixel);
            }
        }
    }

    /** Returns the rest of a pixel that leaves the auxiliary buffer as it is, with {@code NONE} if nothing does. */
    private long besideColor(int aux) {
        if (storesAlpha) {
            PixelLayout.Field alpha = inverse.layout.alpha();
            return Integer.toUnsignedLong(alpha.narrow(aux))
                    | (aux <= 0xFF && alpha.canHold(aux) ? 0 : InverseDither.NONE);
        }
        return Integer.toUnsignedLong(spareBits | (storesDepth ? aux << 16 : 0));
    }

    /**
     * Stands in where every store has an effect. In RGB 565, which programs also read through the pointer, and beside a
     * depth, which they may store alone, it stays near the pixel.
     */
    private int substitute(int nearest) {
        PixelLayout layout = inverse.layout;
        int neighbour = nearest ^ layout.lowestBits(), color = neighbour & 0xFFFF;
        boolean staysNear = layout.hasDepth() || layout.alpha().bits() == 0;
        return staysNear && color != 0 && color != 0xFFFF ? neighbour : constant;
    }
}
