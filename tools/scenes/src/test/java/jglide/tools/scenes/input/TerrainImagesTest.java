package jglide.tools.scenes.input;

import static java.awt.image.BufferedImage.TYPE_BYTE_GRAY;
import static java.awt.image.BufferedImage.TYPE_BYTE_INDEXED;
import static java.awt.image.BufferedImage.TYPE_INT_ARGB;
import static java.awt.image.BufferedImage.TYPE_INT_RGB;
import static java.awt.image.BufferedImage.TYPE_USHORT_GRAY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.awt.Transparency;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ComponentColorModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TerrainImagesTest {
    @TempDir
    private Path folder;

    @ParameterizedTest
    @CsvSource({"4, 32-bit floats", "2, signed 16-bit integers", "3, 32-bit integers"})
    void samplesWithoutAWhiteAreRefusedByTheirType(int dataType, String name) throws IOException {
        ComponentColorModel grey = new ComponentColorModel(
                ColorSpace.getInstance(ColorSpace.CS_GRAY), false, false, Transparency.OPAQUE, dataType);
        Path file = folder.resolve("heights.tif");
        ImageIO.write(
                new BufferedImage(grey, grey.createCompatibleWritableRaster(4, 4), false, null), "tiff", file.toFile());

        assertThatIOException()
                .isThrownBy(() -> TerrainImages.heights(file, 100))
                .withMessageContaining("its samples are " + name);
    }

    @Test
    void heightsAreTheStoredLevelsHoweverTheyAreSaved() throws IOException {
        int at = 2 * 256 + 3;

        assertThat(TerrainImages.heights(png(256, TYPE_BYTE_GRAY, 100), 2040)[at])
                .isEqualTo(800);
        assertThat(TerrainImages.heights(png(256, TYPE_USHORT_GRAY, 40001), 65535)[at])
                .isEqualTo(40001);
        assertThat(TerrainImages.heights(png(256, TYPE_INT_ARGB, 100, 100, 100, 9), 2040)[at])
                .isEqualTo(800);
    }

    @Test
    void anotherSizeIsStretchedOverTheMap() throws IOException {
        float[] heights = TerrainImages.heights(png(4, TYPE_BYTE_GRAY, 255), 7);

        assertThat(List.of(heights[170 * 256 + 255], heights[255], heights[170 * 256]))
                .containsExactly(7f, 0f, 0f);
    }

    @Test
    void cellsAreGreyLevelsOrPaletteIndices() throws IOException {
        assertThat(TerrainImages.cells(png(256, TYPE_BYTE_GRAY, 197))[2 * 256 + 3])
                .isEqualTo((byte) 197);
        assertThat(TerrainImages.cells(png(256, TYPE_BYTE_INDEXED, 197))[2 * 256 + 3])
                .isEqualTo((byte) 197);
    }

    @Test
    void aSheetIsCutIntoTiles() throws IOException {
        List<int[]> tiles = TerrainImages.tiles(png(128, TYPE_INT_RGB, 1, 2, 3));

        assertThat(tiles).extracting(tile -> tile[2 * 64 + 3]).containsExactly(0x010203, 0, 0, 0);
        assertThat(TerrainImages.tiles(png(64, TYPE_BYTE_GRAY, 100)).getFirst()[2 * 64 + 3])
                .isEqualTo(0x646464);
    }

    @Test
    void unusableImagesAreRefusedWithTheCause() throws IOException {
        Path red = png(256, TYPE_INT_RGB, 255, 0, 0), odd = png(100, TYPE_BYTE_GRAY, 0);
        Path deep = png(256, TYPE_USHORT_GRAY, 5);
        Path cut = Files.write(folder.resolve("cut.png"), Arrays.copyOf(Files.readAllBytes(red), 60));
        Path text = Files.writeString(folder.resolve("text.png"), "no picture");

        assertThatIOException()
                .isThrownBy(() -> TerrainImages.heights(red, 1))
                .withMessage(red + ": the pixel at 3, 2 has a colour; this image must be grey");
        assertThatIOException().isThrownBy(() -> TerrainImages.cells(odd)).withMessageEndingWith("is 100 x 100");
        assertThatIOException().isThrownBy(() -> TerrainImages.tiles(odd)).withMessageEndingWith("is 100 x 100");
        assertThatIOException().isThrownBy(() -> TerrainImages.cells(deep)).withMessageEndingWith("with 8 bits");
        assertThatIOException().isThrownBy(() -> TerrainImages.tiles(cut)).withMessageContaining("cut off");
        assertThatIOException()
                .isThrownBy(() -> TerrainImages.tiles(text))
                .withMessageEndingWith("not a PNG, TGA, BMP, JPEG or TIFF image");
    }

    /** Writes a square of zeros with these samples at 3, 2. */
    private Path png(int side, int type, int... samples) throws IOException {
        BufferedImage image = new BufferedImage(side, side, type);
        image.getRaster().setPixel(3, 2, samples);
        Path file = Files.createTempFile(folder, "image", ".png");
        ImageIO.write(image, "png", file.toFile());
        return file;
    }
}
