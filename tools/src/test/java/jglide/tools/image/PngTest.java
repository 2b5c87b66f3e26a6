package jglide.tools.image;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Random;
import java.util.zip.InflaterInputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PngTest {
    @ParameterizedTest
    @ValueSource(ints = {BufferedImage.TYPE_INT_RGB, BufferedImage.TYPE_USHORT_GRAY, BufferedImage.TYPE_3BYTE_BGR})
    void repeatsOfAnyLengthAndDistanceReadBack(int type) throws IOException {
        for (int seed = 0; seed < 60; seed++) {
            Random random = new Random(seed);
            int width = seed < 6 ? 1 + seed : random.nextInt(1, 700), height = random.nextInt(1, 60);
            BufferedImage image = new BufferedImage(width, height, type);
            int bands = image.getRaster().getNumBands();
            int[] samples = random.ints((long) width * height * bands, 0, bands == 1 ? 65536 : 256)
                    .toArray();
            for (int at = 1; at < width * height; at += random.nextInt(4)) {
                int distance = random.nextInt(1, 1 + Math.min(at, 1 << random.nextInt(16)));
                for (int left = random.nextInt(1 << random.nextInt(9)); left > 0 && at < width * height; left--, at++) {
                    System.arraycopy(samples, (at - distance) * bands, samples, at * bands, bands);
                }
            }
            image.getRaster().setPixels(0, 0, width, height, samples);

            BufferedImage read = ImageIO.read(new ByteArrayInputStream(Png.encode(image)));

            assertThat(read.getRaster().getPixels(0, 0, width, height, (int[]) null))
                    .as("seed %d", seed)
                    .isEqualTo(samples);
        }
    }

    @Test
    void theLongestCodesFitAndTheChecksumHolds() throws IOException {
        int[] pixels = new Random(1)
                .ints(640 * 480)
                .map(bits -> bits & 0xFFFFFF | 0xC0C0C0)
                .toArray();

        ByteBuffer packed = PngRows.compress(pixels, 640, 3);
        byte[] bytes = new byte[packed.remaining()];
        packed.get(bytes);

        assertThat(new InflaterInputStream(new ByteArrayInputStream(bytes)).readAllBytes())
                .hasSize(480 * (1 + 3 * 640));
    }

    @Test
    void aFlatPictureIsSmall() throws IOException {
        assertThat(Png.encode(new BufferedImage(640, 480, BufferedImage.TYPE_INT_RGB)))
                .hasSizeLessThan(20_000);
    }
}
