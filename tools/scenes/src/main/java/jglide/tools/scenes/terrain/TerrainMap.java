package jglide.tools.scenes.terrain;

import java.util.Set;

/**
 * The heights and tiles of 256 x 256 vertices, laid out like an image: X is {@code 256 * column} and Z is
 * {@code 256 * (256 - row)}. A vertex has the tile of the cell to its right and below. The map's rim goes on for ever.
 */
public final class TerrainMap {
    /** Vertices to a side. */
    public static final int SIDE = 256;

    /** World units from one vertex to the next. */
    public static final int CELL = 256;

    /** How many tiles there can be. */
    public static final int TILES = 64;

    /** The tiles that the game takes for water. */
    public static final Set<Integer> WATER_TILES = Set.of(0, 5, 30, 31);

    static final int AROUND = 9;

    private final float[] heights;
    private final byte[] cells;

    /**
     * Copies both arrays, which are in rows.
     *
     * @param heights upwards, in world units
     * @param cells a tile's number, plus 64 for each quarter turn
     */
    public TerrainMap(float[] heights, byte[] cells) {
        if (heights.length != SIDE * SIDE || cells.length != SIDE * SIDE) {
            throw new IllegalArgumentException("a map has " + SIDE + " x " + SIDE + " heights, and as many cells");
        }
        this.heights = heights.clone();
        this.cells = cells.clone();
    }

    /** Returns a vertex's Y at rest, which is its height negated. */
    public float y(int column, int row) {
        return 0 - heights[index(column, row)];
    }

    /** Returns a cell's tile, from 0 to 63. */
    public int tile(int column, int row) {
        return cells[index(column, row)] & TILES - 1;
    }

    /** Returns a cell's quarter turns, from 0 to 3. */
    public int turns(int column, int row) {
        return (cells[index(column, row)] & 0xFF) / TILES;
    }

    /** Returns whether waves move a vertex: whether all four cells that meet there are water. */
    public boolean isWater(int column, int row) {
        return WATER_TILES.contains(tile(column, row))
                && WATER_TILES.contains(tile(column - 1, row))
                && WATER_TILES.contains(tile(column, row - 1))
                && WATER_TILES.contains(tile(column - 1, row - 1));
    }

    /** Returns the X of a column. */
    public static double x(double column) {
        return CELL * column;
    }

    /** Returns the Z of a row. */
    public static double z(double row) {
        return CELL * (SIDE - row);
    }

    /** Returns the index of one of the 3 x 3 vertices about the one with this index. */
    static int around(int index, int which) {
        return index(index % SIDE + which % 3 - 1, index / SIDE + which / 3 - 1);
    }

    static int index(int column, int row) {
        return Math.clamp(row, 0, SIDE - 1) * SIDE + Math.clamp(column, 0, SIDE - 1);
    }
}
