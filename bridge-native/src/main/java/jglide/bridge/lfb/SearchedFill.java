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

    /** What a table holds for: the bits of a stored pixel that are not its colour, and the alpha in the buffer. */
    private record Case(int rest, int aux) {}

    private final Probe probe;
    private final Lock lock;
    private final PixelLayout layout;
    private final List<Guess> guesses = new ArrayList<>();
    private final Map<Case, ColorTable> tables = new HashMap<>();
    private char[] storedDepths = {};

    /** Whether only the colour buffer matters, so that the tables need no trials to confirm them. */
    private final boolean byColorAlone;

    /** Whether each alpha in the buffer gets its own tables. With 32 bits, they would take seconds to save one value. */
    private final boolean byBufferAlpha;

    /** The probe must be in the same state whenever this fill is used. */
    SearchedFill(Probe probe, Lock lock, PixelLayout layout) {
        this.probe = probe;
        this.lock = lock;
        this.layout = layout;
        boolean blendsWithAux = false, changesAux = false;
        for (int alpha : new int[] {0, OPAQUE}) {
            Row low = greys(0), high = greys(DEPTHS - 1);
            Row overLow = storeGreys(alpha, low), overHigh = storeGreys(alpha, high);
            blendsWithAux |= !Arrays.equals(overLow.colors(), overHigh.colors());
            changesAux |= !Arrays.equals(overLow.aux(), low.aux()) || !Arrays.equals(overHigh.aux(), high.aux());
        }
        byColorAlone = !layout.hasDepth() && !blendsWithAux && !changesAux;
        byBufferAlpha = blendsWithAux && layout.hasColor() && layout.bytes() == Short.BYTES;
        // Some depth at an end fails most tests, and an alpha at an end hides either the pixel or the buffer.
        List<IntUnaryOperator> depths = List.of(_ -> DEPTHS - 1, _ -> 0, this::depthThatWrites);
        List<IntUnaryOperator> alphas = List.of(_ -> 0, _ -> OPAQUE, aux -> aux);
        for (IntUnaryOperator depth : layout.hasDepth() ? depths : depths.subList(0, 1)) {
            for (IntUnaryOperator alpha : alphas.subList(0, !layout.hasAlpha() ? 1 : byColorAlone ? 2 : 3)) {
                guesses.add(new Guess(alpha, depth));
            }
        }
    }

    /** Returns 16 pixels each of 16 greys, over one aux. */
    private static Row greys(int aux) {
        Row row = Row.of(256, aux);
        for (int x = 0; x < row.colors().length; x++) {
            row.colors()[x] = (short) (x / 16 * 0x1082);
        }
        return row;
    }

    /** Returns what becomes of a row if 16 greys are stored over it in turn. */
    private Row storeGreys(int alpha, Row before) {
        int[] pixels = new int[before.colors().length];
        Arrays.setAll(pixels, x -> layout.color(x % 16 * 0x111111) | layout.rest(alpha, 0));
        return probe.storeInFront(lock, 0, before, pixels);
    }

    @Override
    public boolean readsColor() {
        return true;
    }

    @Override
    public boolean readsAux() {
        return !byColorAlone;
    }

    @Override
    public void choose(int y, Row picture, int[] pixels) {
        Arrays.fill(pixels, layout.rare());
        boolean[] found = new boolean[pixels.length], harmless = new boolean[pixels.length];
        int[] tried = new int[pixels.length];
        for (int next = 0, left = pixels.length; next < guesses.size() && left > 0; next++) {
            tryOut(guesses.get(next), y, picture, tried, harmless);
            for (int x = 0; x < pixels.length; x++) {
                if (harmless[x] && !found[x]) {
                    found[x] = true;
                    pixels[x] = tried[x];
                    left--;
                }
            }
        }
    }

    private void tryOut(Guess guess, int y, Row picture, int[] pixels, boolean[] harmless) {
        int usualRest = rest(guess, OPAQUE);
        ColorTable usualColors = table(usualRest, OPAQUE);
        for (int x = 0; x < pixels.length; x++) {
            int aux = picture.auxAt(x), rest = byColorAlone ? usualRest : rest(guess, aux);
            ColorTable colors = byBufferAlpha && aux < OPAQUE ? table(rest, aux) : usualColors;
            long color = colors.colorFor(picture.colorAt(x), x, y);
            pixels[x] = (int) color | rest;
            harmless[x] = color < ColorTable.NONE;
        }
        if (!byColorAlone) {
            Row after = probe.store(lock, y, picture, pixels);
            for (int x = 0; x < pixels.length; x++) {
                harmless[x] = after.agreesAt(x, picture);
            }
        }
    }

    private ColorTable table(int rest, int aux) {
        return tables.computeIfAbsent(new Case(rest, aux), _ -> new ColorTable(probe, lock, layout, rest, aux));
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
            Row written = probe.writeDepths(lock, pixels);
            storedDepths = new char[DEPTHS];
            for (int depth = 0; depth < DEPTHS; depth++) {
                storedDepths[written.auxAt(depth)] = (char) depth;
            }
        }
        return storedDepths[aux];
    }
}
