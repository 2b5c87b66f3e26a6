package jglide.bridge.lfb;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** The fill of a lock with the pixel pipeline: for each pixel, the first of some guesses that is seen to do nothing. */
final class SearchedFill implements Fill {
    private static final int DEPTHS = 1 << 16, OPAQUE = 0xFF;

    /** A guess at a pixel's alpha and depth, from what the auxiliary buffer holds. A table then gives its colour. */
    private record Guess(IntUnaryOperator alpha, IntUnaryOperator depth) {}

    private final Probe probe;
    private final Lock lock;
    private final PixelLayout layout;
    private final List<Guess> guesses = new ArrayList<>();
    private final Map<Integer, ColorTable> tables = new HashMap<>();
    private char[] storedDepths = {};

    /** The probe must be in the same state whenever this fill is used. */
    SearchedFill(Probe probe, Lock lock, PixelLayout layout) {
        this.probe = probe;
        this.lock = lock;
        this.layout = layout;
        // Some depth at an end fails most tests, and an alpha at an end hides either the pixel or the buffer.
        List<IntUnaryOperator> depths = List.of(_ -> DEPTHS - 1, _ -> 0, this::depthThatWrites);
        List<IntUnaryOperator> alphas = List.of(_ -> 0, _ -> OPAQUE, aux -> aux);
        for (IntUnaryOperator depth : layout.hasDepth() ? depths : depths.subList(0, 1)) {
            for (IntUnaryOperator alpha : layout.hasAlpha() ? alphas : alphas.subList(0, 1)) {
                guesses.add(new Guess(alpha, depth));
            }
        }
    }

    @Override
    public boolean readsColor() {
        return true;
    }

    @Override
    public boolean readsAux() {
        return true;
    }

    @Override
    public void choose(int y, Row picture, int[] pixels) {
        Arrays.fill(pixels, layout.rare());
        boolean[] found = new boolean[pixels.length];
        int[] tried = new int[pixels.length];
        for (int next = 0, left = pixels.length; next < guesses.size() && left > 0; next++) {
            spellOut(guesses.get(next), y, picture, tried);
            Row after = probe.store(lock, y, picture, tried);
            for (int x = 0; x < pixels.length; x++) {
                if (!found[x] && after.agreesAt(x, picture)) {
                    found[x] = true;
                    pixels[x] = tried[x];
                    left--;
                }
            }
        }
    }

    private void spellOut(Guess guess, int y, Row picture, int[] pixels) {
        ColorTable colors =
                tables.computeIfAbsent(rest(guess, OPAQUE), rest -> new ColorTable(probe, lock, layout, rest));
        for (int x = 0; x < pixels.length; x++) {
            pixels[x] = (int) colors.colorFor(picture.colorAt(x), x, y) | rest(guess, picture.auxAt(x));
        }
    }

    private int rest(Guess guess, int aux) {
        return layout.rest(guess.alpha.applyAsInt(aux), guess.depth.applyAsInt(aux));
    }

    /** A W buffer takes a stored depth as 1/w, and holds it in another form. */
    private int depthThatWrites(int aux) {
        if (storedDepths.length == 0) {
            int[] pixels = IntStream.range(0, DEPTHS)
                    .map(depth -> layout.color(PixelLayout.RARE_RGB) | layout.rest(OPAQUE, depth))
                    .toArray();
            Row written = probe.storeInFront(lock, 0, Row.of(DEPTHS, 0), pixels);
            storedDepths = new char[DEPTHS];
            for (int depth = 0; depth < DEPTHS; depth++) {
                storedDepths[written.auxAt(depth)] = (char) depth;
            }
        }
        return storedDepths[aux];
    }
}
