package jglide.tools.scenes.terrain;

import java.util.Arrays;
import java.util.BitSet;
import jglide.tools.scenes.pipeline.Corner;
import jglide.tools.scenes.pipeline.Vec;

/**
 * The 34 x 34 vertices around the camera, with their normals and light. They are numbered in rows, like the map's. The
 * outermost are there only to give the others their normals.
 */
final class Grid {
    static final int SIDE = 34;

    /** The first and last lit vertex of a row or column. */
    static final int FIRST = 1, LAST = SIDE - 2;

    /** Steps from one entry to its neighbours. */
    static final int PLUS_X = 1, PLUS_Z = -SIDE;

    private static final int CENTRE = 16, ENTRIES = SIDE * SIDE;

    /** The vertices that are relit when one moves. As in the game, its sixth neighbour, at +X and -Z, is left out. */
    private static final int[][] MARKED = {{0, 0}, {-1, 0}, {-1, 1}, {0, 1}, {1, 0}, {0, -1}};

    private final TerrainMap map;
    private final Sunlight sunlight;
    private final Waves waves;
    private final Vec[] positions = new Vec[ENTRIES], normals = new Vec[ENTRIES];

    /** The normals of a cell's two triangles: the one towards +X and +Z, and the other. */
    private final Vec[] upperFaces = new Vec[ENTRIES], lowerFaces = new Vec[ENTRIES];

    private final Corner[] corners = new Corner[ENTRIES];
    private final BitSet water = new BitSet(), shaken = new BitSet(), all = new BitSet();
    private int firstColumn = Integer.MIN_VALUE, firstRow;

    Grid(TerrainMap map, World world) {
        this.map = map;
        this.sunlight = Sunlight.of(world);
        this.waves = world.waves();
        Arrays.setAll(corners, _ -> new Corner());
        all.set(0, ENTRIES);
    }

    /** Rebuilds the grid if the camera has entered another cell, and returns whether it has. */
    boolean follow(Vec eye) {
        int column = (int) Math.rint(eye.x() / TerrainMap.CELL) - CENTRE;
        int row = TerrainMap.SIDE - (int) Math.rint(eye.z() / TerrainMap.CELL) - CENTRE;
        if (column == firstColumn && row == firstRow) {
            return false;
        }
        firstColumn = column;
        firstRow = row;
        water.clear();
        shaken.clear();
        for (int entry = 0; entry < ENTRIES; entry++) {
            place(entry, map.y(column(entry), row(entry)));
            if (waves.amplitude() != 0 && map.isWater(column(entry), row(entry))) {
                water.set(entry);
                markAround(entry);
            }
        }
        relight(all);
        return true;
    }

    /** Moves the water's vertices, and relights them and their neighbours. */
    void wave(int ticks) {
        for (int entry = water.nextSetBit(0); entry >= 0; entry = water.nextSetBit(entry + 1)) {
            place(entry, waves.y(map.y(column(entry), row(entry)), column(entry), row(entry), ticks));
        }
        relight(shaken);
    }

    int column(int entry) {
        return firstColumn + entry % SIDE;
    }

    int row(int entry) {
        return firstRow + entry / SIDE;
    }

    Vec position(int entry) {
        return positions[entry];
    }

    Vec normal(int entry) {
        return normals[entry];
    }

    /** Returns the corner that holds a vertex's light. Its position is the caller's to set. */
    Corner corner(int entry) {
        return corners[entry];
    }

    private void place(int entry, float y) {
        positions[entry] = new Vec(TerrainMap.x(column(entry)), y, TerrainMap.z(row(entry)));
    }

    private void markAround(int entry) {
        for (int[] step : MARKED) {
            int across = entry % SIDE + step[0], down = entry / SIDE - step[1];
            if (Math.min(across, down) >= 0 && Math.max(across, down) < SIDE) {
                shaken.set(down * SIDE + across);
            }
        }
    }

    private void relight(BitSet marked) {
        for (int entry = marked.nextSetBit(0); entry >= 0; entry = marked.nextSetBit(entry + 1)) {
            if (isWithin(entry, 0)) {
                Vec corner = positions[entry], opposite = positions[entry + PLUS_X - PLUS_Z];
                upperFaces[entry] = Normals.ofFace(corner, positions[entry + PLUS_X], opposite);
                lowerFaces[entry] = Normals.ofFace(corner, opposite, positions[entry - PLUS_Z]);
            }
        }
        for (int entry = marked.nextSetBit(0); entry >= 0; entry = marked.nextSetBit(entry + 1)) {
            if (isWithin(entry, FIRST)) {
                int diagonal = entry - PLUS_X + PLUS_Z;
                Vec sum = upperFaces[entry]
                        .plus(lowerFaces[entry])
                        .plus(upperFaces[entry - PLUS_X])
                        .plus(lowerFaces[entry + PLUS_Z])
                        .plus(upperFaces[diagonal])
                        .plus(lowerFaces[diagonal]);
                normals[entry] = Normals.normalised(sum.stored());
                sunlight.light(normals[entry], corners[entry]);
            }
        }
    }

    private static boolean isWithin(int entry, int first) {
        int across = entry % SIDE, down = entry / SIDE;
        return Math.min(across, down) >= first && Math.max(across, down) <= LAST;
    }
}
