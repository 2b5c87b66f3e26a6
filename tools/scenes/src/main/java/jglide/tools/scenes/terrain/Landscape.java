package jglide.tools.scenes.terrain;

import static jglide.tools.scenes.terrain.TerrainMap.SIDE;
import static jglide.tools.scenes.terrain.TerrainMap.TILES;

import java.util.List;
import java.util.stream.IntStream;
import jglide.tools.scenes.art.ColorRamp;
import jglide.tools.scenes.art.Noise;
import jglide.tools.scenes.art.Pattern;

/**
 * Paints tiles and a sky, and lays the tiles on any heights. Each vertex gets a kind of ground, and each cell the tile
 * that, once turned, has those kinds at its corners.
 */
public final class Landscape {
    /** A kind of ground: where it starts, its 42 colours, and how coarse and strong its grain is. */
    private record Ground(double lowest, ColorRamp colors, int grain, double gain, double shade, double contrast) {}

    private static final List<Ground> GROUNDS = List.of(
            new Ground(0, new ColorRamp(42, 0x14508C, 0x1E74AA, 0x2EA4BE, 0x6CD6CC, 0xF4FFFA), 6, 0.8, 0.22, 0.45),
            new Ground(0, new ColorRamp(42, 0xA8946C, 0xE0CC98, 0xFAEEC4), 8, 1.0, 0.62, 0.7),
            new Ground(45, new ColorRamp(42, 0x3C6C28, 0x6CA03C, 0xB0C860), 4, 0.9, 0.52, 1.2),
            new Ground(260, new ColorRamp(42, 0x1C4424, 0x3C742E, 0x74A444), 8, 0.8, 0.48, 1.5),
            new Ground(560, new ColorRamp(42, 0x54504C, 0x948878, 0xCCC0AC), 4, 0.8, 0.52, 1.6),
            new Ground(1080, new ColorRamp(42, 0xB8C8E0, 0xF0F4FC, 0xFFFFFF), 4, 0.7, 0.62, 1.0));

    /** A bit for each corner that has the next higher kind of ground. The other patterns are rotations of these. */
    private static final int[] SHAPES = {0b0001, 0b0011, 0b0101, 0b0111};

    private static final int PLAIN_VARIANTS = 4, BORDER_VARIANTS = 2;
    private static final int PER_GROUND = PLAIN_VARIANTS + BORDER_VARIANTS * SHAPES.length;

    /** The tile numbers in the order of the grounds, chosen so that water has the game's numbers. */
    private static final List<Integer> NUMBERS = IntStream.range(0, TILES)
            .boxed()
            .sorted((a, b) -> Boolean.compare(TerrainMap.WATER_TILES.contains(b), TerrainMap.WATER_TILES.contains(a)))
            .toList();

    private Landscape() {}

    /** Returns 64 tiles, with fewer than 256 colours among them. */
    public static List<int[]> tiles(long seed) {
        return IntStream.range(0, TILES)
                .mapToObj(number -> tile(seed, NUMBERS.indexOf(number)).paint(Terrain.TILE_SIDE))
                .toList();
    }

    /** Returns a sky of scattered clouds. */
    public static int[] sky(long seed) {
        Noise clouds = Noise.repeating(seed + 3);
        ColorRamp colors = new ColorRamp(256, 0x0040D8, 0x78A8F0, 0xFFFFFF, 0xFFF8EC);
        Pattern sky = (u, v) -> colors.at(Noise.ease(0.42, 0.74, clouds.fractal(u, v, 6, 5, 0.55)));
        return sky.paint(Terrain.SKY_SIDE);
    }

    /** Returns the cells for a {@link TerrainMap} with these heights: sea at 0, then sand, grass, wood, rock and snow. */
    public static byte[] cells(float[] heights, long seed) {
        int[] grounds = grounds(heights, seed);
        byte[] cells = new byte[SIDE * SIDE];
        for (int i = 0; i < cells.length; i++) {
            int column = i % SIDE, row = i / SIDE;
            int[] corners = {
                grounds[i],
                grounds[TerrainMap.index(column + 1, row)],
                grounds[TerrainMap.index(column + 1, row + 1)],
                grounds[TerrainMap.index(column, row + 1)]
            };
            cells[i] = cell(corners, (int) (Noise.random(seed, column, row) * 16));
        }
        return cells;
    }

    private static int[] grounds(float[] heights, long seed) {
        int[] grounds = new int[heights.length];
        for (int i = 0; i < grounds.length; i++) {
            double height = heights[i] * (0.8 + 0.4 * Noise.random(seed + 4, i, 0));
            while (grounds[i] + 1 < GROUNDS.size() && height > GROUNDS.get(grounds[i] + 1).lowest) {
                grounds[i]++;
            }
        }
        // A tile joins only neighbouring kinds, so no vertex may be more than one above those around it.
        for (int ground = 0; ground < GROUNDS.size() - 2; ground++) {
            for (int i = 0; i < grounds.length; i++) {
                for (int around = 0; around < TerrainMap.AROUND && grounds[i] == ground; around++) {
                    int neighbour = TerrainMap.around(i, around);
                    grounds[neighbour] = Math.min(grounds[neighbour], ground + 1);
                }
            }
        }
        return grounds;
    }

    private static byte cell(int[] corners, int chance) {
        int lowest = Math.min(Math.min(corners[0], corners[1]), Math.min(corners[2], corners[3])), higher = 0;
        for (int corner = 0; corner < 4; corner++) {
            higher |= corners[corner] - lowest << corner;
        }
        int design = chance % PLAIN_VARIANTS, turns = chance / PLAIN_VARIANTS;
        for (int candidate = 0; candidate < 4 * SHAPES.length; candidate++) {
            int shape = candidate / 4, turn = candidate % 4;
            if (((SHAPES[shape] | SHAPES[shape] << 4) >> turn & 0xF) == higher) {
                design = PLAIN_VARIANTS + BORDER_VARIANTS * shape + chance % BORDER_VARIANTS;
                turns = turn;
            }
        }
        return (byte) (NUMBERS.get(lowest * PER_GROUND + design) + TILES * turns);
    }

    private static Pattern tile(long seed, int place) {
        int kind = place / PER_GROUND, design = place % PER_GROUND;
        int shape = design < PLAIN_VARIANTS ? 0 : SHAPES[(design - PLAIN_VARIANTS) / BORDER_VARIANTS];
        Noise grain = Noise.tile(seed + 5, place), outline = Noise.tile(seed + 6, place);
        // The first and last texels lie on the cell's edges, where they equal those of the next cell.
        double stretch = Terrain.TILE_SIDE / (Terrain.TILE_SIDE - 1.0);
        return (x, y) -> {
            double u = x * stretch, v = y * stretch;
            double rise = ((shape & 1) * (1 - u) + (shape >> 1 & 1) * u) * (1 - v)
                    + ((shape >> 3 & 1) * (1 - u) + (shape >> 2 & 1) * u) * v;
            if (shape != 0) {
                double roughness = kind == 0 ? 0.45 : 0.85;
                rise += 4.5 * rise * (1 - rise) * (outline.fractal(u, v, 4, 4, roughness) - 0.5) * roughness * 1.6;
            }
            Ground ground = GROUNDS.get(rise > 0.5 ? kind + 1 : kind);
            double shade = ground.shade + ground.contrast * (grain.fractal(u, v, ground.grain, 3, ground.gain) - 0.5);
            return ground.colors.at(shade + (kind == 0 ? shore(rise) : 0));
        };
    }

    /** Water pales towards the beach and ends in foam, and the sand next to it is wet. */
    private static double shore(double rise) {
        return rise > 0.5
                ? -0.5 * Noise.ease(0.72, 0.5, rise)
                : 0.5 * Noise.ease(0, 0.42, rise) + 0.3 * Noise.ease(0.41, 0.48, rise);
    }
}
