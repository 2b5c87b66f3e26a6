package jglide.tools.scenes.terrain;

import jglide.tools.scenes.pipeline.Vec;

/** What a renderer needs to match the terrain from a glTF export: its coordinates, and its texture filter. */
public final class Export {
    /**
     * The two neighbouring texels that a coordinate falls between, before wrapping.
     *
     * @param first the lower one
     * @param sixteenths the weight of the other
     */
    public record Taps(int first, int sixteenths) {}

    private static final double UNIT = 20;
    private static final int STEPS = 16;

    private Export() {}

    /** Returns a world position as exported: the column negated, the height, and the row negated, in units of 20. */
    public static Vec position(Vec world) {
        return direction(world.minus(new Vec(0, 0, TerrainMap.z(0)))).times(1 / UNIT);
    }

    /** Returns a direction or a normal as exported. */
    public static Vec direction(Vec world) {
        return new Vec(-world.x(), -world.y(), world.z());
    }

    /** Returns a tile's taps for the chip's coordinate after perspective division, which has 18 bits of fraction. */
    public static Taps tapsOfFixed(int coordinate) {
        return split((coordinate >> 16) - STEPS / 2);
    }

    /** Returns a tile's taps for a coordinate from 0 to 1 along an axis that was not flipped. Weights round down. */
    public static Taps taps(double coordinate) {
        return split((int) Math.floor(steps(coordinate)));
    }

    /** Returns the taps in a vertically flipped tile for the coordinate {@code 1 - v}. Weights round up. */
    public static Taps flippedTaps(double coordinate) {
        return split((int) Math.ceil(steps(coordinate)));
    }

    /** Filters a tile of {@code 0xRRGGBB}: along two rows and then between them, rounding down each time. */
    public static int filter(int[] tile, Taps across, Taps down) {
        return mix(row(tile, across, down.first), row(tile, across, down.first + 1), down.sixteenths);
    }

    private static int row(int[] tile, Taps across, int row) {
        int last = Terrain.TILE_SIDE - 1, start = (row & last) * Terrain.TILE_SIDE;
        return mix(tile[start + (across.first & last)], tile[start + (across.first + 1 & last)], across.sixteenths);
    }

    private static int mix(int from, int to, int sixteenths) {
        int rest = STEPS - sixteenths;
        return (from & 0xFF00FF) * rest + (to & 0xFF00FF) * sixteenths >> 4 & 0xFF00FF
                | (from & 0xFF00) * rest + (to & 0xFF00) * sixteenths >> 4 & 0xFF00;
    }

    private static double steps(double coordinate) {
        return (coordinate * Terrain.TILE_SIDE - 0.5) * STEPS;
    }

    private static Taps split(int steps) {
        return new Taps(Math.floorDiv(steps, STEPS), Math.floorMod(steps, STEPS));
    }
}
