package jglide.bridge.lfb;

import static jglide.bridge.lfb.ColorTable.NONE;

/** The fill of a lock without the pixel pipeline: what the buffers hold, as the lock would store it. */
final class DirectFill implements Fill {
    private final PixelLayout layout;
    private final ColorTable colors;
    private final boolean storesAlpha;

    DirectFill(Probe probe, Lock lock, PixelLayout layout, boolean storesAlpha) {
        this.layout = layout;
        this.storesAlpha = storesAlpha;
        colors = new ColorTable(probe, lock, layout, layout.rareRest(), 0);
    }

    /** Returns whether the auxiliary buffer takes the alpha of such a lock's pixels. */
    static boolean storesAlpha(Probe probe, Lock lock, PixelLayout layout) {
        int depth = PixelLayout.RARE_DEPTH;
        int[] pixel = {layout.rest(0, depth)};
        return layout.hasAlpha()
                && probe.store(lock, 0, Row.of(1, depth), pixel).auxAt(0) == 0;
    }

    @Override
    public boolean readsColor() {
        return layout.hasColor();
    }

    @Override
    public boolean readsAux() {
        return storesAlpha || layout.hasDepth();
    }

    @Override
    public void choose(int y, Row picture, int[] pixels) {
        for (int x = 0; x < pixels.length; x++) {
            long pixel = colors.colorFor(picture.colorAt(x), x, y) | rest(picture.auxAt(x));
            pixels[x] = pixel < NONE ? (int) pixel : substitute((int) pixel);
        }
    }

    /** Returns the bits that leave the auxiliary buffer as it is, with {@code NONE} if none do. */
    private long rest(int aux) {
        if (!storesAlpha) {
            return Integer.toUnsignedLong(layout.rest(PixelLayout.RARE_ALPHA, aux));
        }
        boolean exact = aux <= 0xFF && layout.alpha().canHold(aux);
        return Integer.toUnsignedLong(layout.rest(aux, PixelLayout.RARE_DEPTH)) | (exact ? 0 : NONE);
    }

    /**
     * Stands in where every store has an effect. In RGB 565, which programs also read through the pointer, and beside a
     * depth, which they may store alone, it stays near the pixel.
     */
    private int substitute(int nearest) {
        int neighbour = nearest ^ layout.lowestBits(), color = neighbour & 0xFFFF;
        boolean staysNear = layout.hasDepth() || layout.alpha().bits() == 0;
        return staysNear && color != 0 && color != 0xFFFF ? neighbour : layout.rare();
    }
}
