package jglide.tools.scenes.terrain;

import java.util.List;
import jglide.tools.scenes.pipeline.CameraPath;

/**
 * All that a {@link TerrainScene} draws. Images are {@code 0xRRGGBB}, top row first, and are not copied.
 *
 * @param map the heights and the cells' tiles
 * @param tiles up to 64 images of 64 x 64
 * @param sky an image of 256 x 256
 * @param world the light, fog and waves
 * @param path the camera
 */
public record Terrain(TerrainMap map, List<int[]> tiles, int[] sky, World world, CameraPath path) {
    /** Texels to a side. */
    public static final int TILE_SIDE = 64, SKY_SIDE = 256;

    /** Refuses images of another size, and a map that uses a tile that is not there. */
    public Terrain {
        tiles = List.copyOf(tiles);
        if (sky.length != SKY_SIDE * SKY_SIDE
                || tiles.size() > TerrainMap.TILES
                || tiles.stream().anyMatch(tile -> tile.length != TILE_SIDE * TILE_SIDE)) {
            throw new IllegalArgumentException("a terrain has a sky of 256 x 256, and up to 64 tiles of 64 x 64");
        }
        for (int i = 0; i < TerrainMap.SIDE * TerrainMap.SIDE; i++) {
            int column = i % TerrainMap.SIDE, row = i / TerrainMap.SIDE;
            if (map.tile(column, row) >= tiles.size()) {
                throw new IllegalArgumentException("column " + column + ", row " + row + " of the map uses tile "
                        + map.tile(column, row) + ", but the last tile is " + (tiles.size() - 1));
            }
        }
    }

    /** Returns a flight between generated islands. */
    public static Terrain generated(long seed) {
        float[] heights = Islands.heights(seed);
        TerrainMap map = new TerrainMap(heights, Landscape.cells(heights, seed));
        return new Terrain(map, Landscape.tiles(seed), Landscape.sky(seed), World.MORNING, Islands.flight(map));
    }
}
