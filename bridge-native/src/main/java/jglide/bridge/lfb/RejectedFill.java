package jglide.bridge.lfb;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;

/** A fill of one pixel that the chroma key or the alpha test drops. */
record RejectedFill(int pixel) implements Fill {
    /** Tries the key as the lock would store it, and then each alpha. */
    static Optional<Fill> find(Probe probe, Lock lock, PixelLayout layout, int chromaKey) {
        int step = layout.hasAlpha() ? 0xFF / ((1 << layout.alpha().bits()) - 1) : 0x100;
        IntStream byAlpha = IntStream.iterate(0, alpha -> alpha <= 0xFF, alpha -> alpha + step)
                .map(alpha -> layout.color(PixelLayout.RARE_RGB) | layout.rest(alpha, PixelLayout.RARE_DEPTH));
        return IntStream.concat(IntStream.of(layout.color(chromaKey) | layout.rareRest()), byAlpha)
                .filter(pixel -> probe.rejects(lock, pixel))
                .<Fill>mapToObj(RejectedFill::new)
                .findFirst();
    }

    @Override
    public boolean readsColor() {
        return false;
    }

    @Override
    public boolean readsAux() {
        return false;
    }

    @Override
    public void choose(int y, Row picture, int[] pixels) {
        Arrays.fill(pixels, pixel);
    }
}
