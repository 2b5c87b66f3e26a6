package jglide.tools.scenes.input;

import static jglide.tools.scenes.terrain.Terrain.TILE_SIDE;
import static jglide.tools.scenes.terrain.TerrainMap.SIDE;

import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import jglide.tools.image.ImageFiles;
import jglide.tools.scenes.terrain.TerrainMap;

/** Reads heights, tiles and tile maps from PNG. Samples count as they are stored: alpha and gamma are ignored. */
public final class TerrainImages {
    private static final int WHITE = 0xFFFF;

    private final Path file;
    private final BufferedImage image;

    private TerrainImages(Path file) throws IOException {
        this.file = file;
        this.image = ImageFiles.read(file);
    }

    /**
     * Returns the heights of a grey image of 8 or 16 bits. An image of another size than 256 x 256 is stretched over the
     * map, each vertex taking the nearest pixel.
     *
     * @param white the height of white, in world units; black is 0
     */
    public static float[] heights(Path file, double white) throws IOException {
        TerrainImages source = new TerrainImages(file);
        float[] heights = new float[SIDE * SIDE];
        for (int i = 0; i < heights.length; i++) {
            int x = Math.round(i % SIDE * (source.image.getWidth() - 1f) / (SIDE - 1)), row = i / SIDE;
            int y = Math.round(row * (source.image.getHeight() - 1f) / (SIDE - 1));
            heights[i] = (float) (source.grey(x, y) * white / WHITE);
        }
        return heights;
    }

    /** Returns the cells of a 256 x 256 image: its 8-bit grey levels, or the indices into a palette that has colours. */
    public static byte[] cells(Path file) throws IOException {
        TerrainImages source = new TerrainImages(file);
        if (source.image.getWidth() != SIDE || source.image.getHeight() != SIDE) {
            throw source.wrongSize("a tile map has 256 x 256 pixels");
        }
        boolean indexed = source.image.getColorModel() instanceof IndexColorModel palette
                && IntStream.range(0, palette.getMapSize())
                        .anyMatch(i ->
                                palette.getRed(i) != palette.getGreen(i) || palette.getRed(i) != palette.getBlue(i));
        byte[] cells = new byte[SIDE * SIDE];
        for (int i = 0; i < cells.length; i++) {
            int x = i % SIDE, y = i / SIDE;
            int level = indexed ? source.image.getRaster().getSample(x, y, 0) * 0x101 : source.grey(x, y);
            if (level % 0x101 != 0) {
                throw source.errorAt(x, y, "has a 16-bit level; save the tile map with 8 bits");
            }
            cells[i] = (byte) level;
        }
        return cells;
    }

    /** Returns the tiles of a sheet, left to right and then downwards, as {@code 0xRRGGBB}. */
    public static List<int[]> tiles(Path file) throws IOException {
        TerrainImages source = new TerrainImages(file);
        int width = source.image.getWidth(), height = source.image.getHeight();
        if (width % TILE_SIDE != 0
                || height % TILE_SIDE != 0
                || width * height > TerrainMap.TILES * TILE_SIDE * TILE_SIDE) {
            throw source.wrongSize("a sheet holds up to 64 tiles of 64 x 64 pixels, without gaps");
        }
        List<int[]> tiles = new ArrayList<>();
        for (int top = 0; top < height; top += TILE_SIDE) {
            for (int left = 0; left < width; left += TILE_SIDE) {
                int[] tile = new int[TILE_SIDE * TILE_SIDE];
                for (int i = 0; i < 3 * tile.length; i++) {
                    int texel = i / 3, level = source.channel(left + texel % TILE_SIDE, top + texel / TILE_SIDE, i % 3);
                    tile[texel] = tile[texel] << 8 | level >> 8;
                }
                tiles.add(tile);
            }
        }
        return tiles;
    }

    private int grey(int x, int y) throws IOException {
        int red = channel(x, y, 0);
        if (red != channel(x, y, 1) || red != channel(x, y, 2)) {
            throw errorAt(x, y, "has a colour; this image must be grey");
        }
        return red;
    }

    /** Returns red, green or blue in 16 bits. {@code getRGB} would bend grey images by a gamma curve. */
    private int channel(int x, int y, int channel) {
        if (image.getColorModel() instanceof IndexColorModel) {
            return (image.getRGB(x, y) >> 16 - 8 * channel & 0xFF) * 0x101;
        }
        int band = image.getColorModel().getNumColorComponents() < 3 ? 0 : channel;
        long largest = (1L << image.getSampleModel().getSampleSize(band)) - 1;
        return (int) (image.getRaster().getSample(x, y, band) * (long) WHITE / largest);
    }

    private IOException wrongSize(String rule) {
        return new IOException(
                file + ": " + rule + ", but this image is " + image.getWidth() + " x " + image.getHeight());
    }

    private IOException errorAt(int x, int y, String cause) {
        return new IOException(file + ": the pixel at " + x + ", " + y + " " + cause);
    }
}
