package jglide.tools.scenes.art;

/** Smooth random values from 0 to 1 over the unit square. */
public final class Noise {
    /** The values at the crossings of a grid with this many cells to a side. */
    private interface Lattice {
        double at(int cells, int x, int y);
    }

    private final Lattice lattice;

    private Noise(Lattice lattice) {
        this.lattice = lattice;
    }

    /** Returns noise that repeats beyond the square. */
    public static Noise repeating(long seed) {
        return new Noise(
                (cells, x, y) -> random(seed + 1000L * cells, Math.floorMod(x, cells), Math.floorMod(y, cells)));
    }

    /** Returns noise whose four edges match, in both directions, those of every other variant of the same seed. */
    public static Noise tile(long seed, int variant) {
        return new Noise((cells, x, y) -> {
            boolean side = x == 0 || x >= cells, end = y == 0 || y >= cells;
            if (!side && !end) {
                return random(seed + 1000L * cells, x + 1000 * variant, y);
            }
            int along = side ? y : x;
            // Edges repeat across the whole map, so their coarse features are kept faint.
            double strength = Math.min(1, cells / 24.0);
            return 0.5 + strength * (random(seed + 1000L * cells, -1, Math.min(along, cells - along)) - 0.5);
        });
    }

    /** Returns a value from 0 up to 1 that depends on all three arguments and on nothing else. */
    public static double random(long seed, int x, int y) {
        long bits = seed * 0x9E3779B97F4A7C15L + x * 0xC2B2AE3D27D4EB4FL + y * 0x165667B19E3779F9L;
        bits = (bits ^ bits >>> 32) * 0xD6E8FEB86659FD93L;
        bits = (bits ^ bits >>> 32) * 0xD6E8FEB86659FD93L;
        return (bits >>> 11) * 0x1p-53;
    }

    /** Rises smoothly from 0 to 1 as the value goes from one bound to the other. */
    public static double ease(double from, double to, double value) {
        double t = Math.clamp((value - from) / (to - from), 0, 1);
        return t * t * (3 - 2 * t);
    }

    /** Returns noise with about this many features to a side. */
    public double at(double u, double v, int cells) {
        int x = (int) Math.floor(u * cells), y = (int) Math.floor(v * cells);
        double across = ease(0, 1, u * cells - x), down = ease(0, 1, v * cells - y);
        double top = lattice.at(cells, x, y) * (1 - across) + lattice.at(cells, x + 1, y) * across;
        double bottom = lattice.at(cells, x, y + 1) * (1 - across) + lattice.at(cells, x + 1, y + 1) * across;
        return top + (bottom - top) * down;
    }

    /** Returns the mean of several octaves, each twice as fine as the last and weighted {@code gain} times as much. */
    public double fractal(double u, double v, int cells, int octaves, double gain) {
        double sum = 0, weights = 0, weight = 1;
        for (int octave = 0; octave < octaves; octave++, weight *= gain) {
            sum += weight * at(u, v, cells << octave);
            weights += weight;
        }
        return sum / weights;
    }
}
