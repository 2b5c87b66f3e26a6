package jglide.api;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import jglide.api.constants.Aspect;
import jglide.api.constants.Lod;
import jglide.api.constants.TextureFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextureFileTest {
    @TempDir
    Path folder;

    private Path file(String header, byte... body) throws IOException {
        Path file = Files.writeString(folder.resolve("wall.3df"), header.replace('|', '\n'), US_ASCII);
        return Files.write(file, body, StandardOpenOption.APPEND);
    }

    @Test
    void wideTexelsBecomeLittleEndian() throws IOException {
        TextureFile read = TextureFile.read(
                file("3df v1.1|rgb565|lod range: 1 2|aspect ratio: 2 1|", new byte[] {1, 2, 3, 4, 5, 6}));

        assertThat(read.info().smallLod()).isEqualTo(Lod.GR_LOD_1);
        assertThat(read.info().largeLod()).isEqualTo(Lod.GR_LOD_2);
        assertThat(read.info().aspect()).isEqualTo(Aspect.GR_ASPECT_2x1);
        assertThat(read.info().data()).containsExactly(2, 1, 4, 3, 6, 5);
        assertThat(read.table()).isNull();
    }

    @Test
    void theHeaderAloneGivesTheShapeWhateverItsCaseAndLineEnds() throws IOException {
        assertThat(TextureFile.readHeader(file("3df v1.0\r|AI88\r|lod range: 8 256\r|aspect ratio: 1 8\r|")))
                .isEqualTo(new TexInfo(
                        Lod.GR_LOD_8,
                        Lod.GR_LOD_256,
                        Aspect.GR_ASPECT_1x8,
                        TextureFormat.GR_TEXFMT_ALPHA_INTENSITY_88));
    }

    @Test
    void aPaletteComesBeforeTheTexels() throws IOException {
        byte[] body = ByteBuffer.allocate(1025)
                .putInt(4 * 255, 0x00112233)
                .put(1024, (byte) '\n')
                .array();
        TextureFile read = TextureFile.read(file("3df v1.1|p8|lod range: 1 1|aspect ratio: 1 1|", body));

        assertThat(ByteBuffer.wrap(read.table()).order(LITTLE_ENDIAN).getInt(4 * 255))
                .isEqualTo(0x112233);
        assertThat(read.info().data()).containsExactly('\n');
    }

    @Test
    void anNccTableIsPackedForTheTmu() throws IOException {
        ByteBuffer body = ByteBuffer.allocate(81);
        body.asShortBuffer().put(4, new short[] {1, 2, 3, 255}).put(37, new short[] {-1, 2, -256});
        TextureFile read = TextureFile.read(file("3df v1.1|yiq|lod range: 1 1|aspect ratio: 1 1|", body.array()));

        ByteBuffer table = ByteBuffer.wrap(read.table()).order(LITTLE_ENDIAN);
        assertThat(table.getInt(4)).isEqualTo(0xFF030201);
        assertThat(table.getShort(58)).isEqualTo((short) 0x1FF);
        assertThat(table.getInt(64 + 4)).isEqualTo(0xFF030201);
        assertThat(table.getInt(64 + 44)).isEqualTo(0x1FF << 18 | 2 << 9 | 0x100);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
                    '';not a .3df file
                    GIF89a||||;not a .3df file
                    3df v1.1|argb8888|lod range: 1 1|aspect ratio: 1 1|;line 2: Glide 2 has no texture format 'argb8888'
                    3df v1.1|a8|lod range: 1 512|aspect ratio: 1 1|;line 3
                    3df v1.1|a8|lod range: 8 4|aspect ratio: 1 1|;line 3
                    3df v1.1|a8|lod range: 1 1|aspect ratio: 4 3|;line 4
                    3df v1.1|ap88|lod range: 1 1|aspect ratio: 1 1|;cut off in the palette
                    3df v1.1|a8|lod range: 4 4|aspect ratio: 1 1|abc;cut off in the texels, after 3 of 16 bytes
                    """)
    void aBadFileIsNamedWithItsFault(String text, String fault) throws IOException {
        Path file = file(text);
        assertThatIOException()
                .isThrownBy(() -> TextureFile.read(file))
                .withMessageStartingWith(file.toString())
                .withMessageContaining(fault);
    }

    @Test
    void texelsThatGrewWithTheLineEndsAreRefused() throws IOException {
        Path file = file("3df v1.1\r|a8\r|lod range: 1 1\r|aspect ratio: 1 1\r|\r|");
        assertThatIOException().isThrownBy(() -> TextureFile.read(file)).withMessageContaining("Windows line ends");
    }

    @Test
    void aMissingFileIsNamed() {
        assertThatIOException()
                .isThrownBy(() -> TextureFile.read(folder.resolve("gone.3df")))
                .withMessageEndingWith("gone.3df: no such file");
    }
}
