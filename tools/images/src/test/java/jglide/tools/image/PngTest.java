package jglide.tools.image;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PngTest {
    private static final int WIDTH = 37, HEIGHT = 11, SIGNATURE_BYTES = 8;

    private final Random random = new Random(1);

    @ParameterizedTest
    @ValueSource(ints = {BufferedImage.TYPE_INT_RGB, BufferedImage.TYPE_3BYTE_BGR, BufferedImage.TYPE_USHORT_GRAY})
    void anotherDecoderReadsEverySample(int type) throws IOException {
        BufferedImage image = noise(type), part = image.getSubimage(3, 2, 5, 1);

        assertThat(samples(decode(Png.encode(image)))).isEqualTo(samples(image));
        assertThat(samples(decode(Png.encode(part)))).isEqualTo(samples(part));
    }

    @Test
    void anAnimationHasItsFramesInOrderInNumberedAndSoundChunks(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("a.apng");
        List<int[]> frames = new ArrayList<>();
        try (Animation animation = Animation.create(file, 30)) {
            for (int frame = 0; frame < 9; frame++) {
                BufferedImage image = noise(BufferedImage.TYPE_INT_RGB);
                frames.add(samples(image));
                animation.add(image);
            }
            animation.commit();
        }

        List<int[]> read = new ArrayList<>();
        List<Integer> sequence = new ArrayList<>();
        for (ByteBuffer in = ByteBuffer.wrap(Files.readAllBytes(file)).position(SIGNATURE_BYTES); in.hasRemaining(); ) {
            byte[] chunk = new byte[Integer.BYTES + in.getInt()];
            CRC32 crc = new CRC32();
            in.get(chunk);
            crc.update(chunk);
            assertThat(in.getInt()).isEqualTo((int) crc.getValue());
            String type = new String(chunk, 0, Integer.BYTES, US_ASCII);
            if (type.equals("fcTL") || type.equals("fdAT")) {
                sequence.add(ByteBuffer.wrap(chunk).getInt(Integer.BYTES));
            }
            if (type.equals("IDAT") || type.equals("fdAT")) {
                read.add(samples(still(Arrays.copyOfRange(chunk, type.equals("IDAT") ? 4 : 8, chunk.length))));
            }
        }
        assertThat(read).containsExactlyElementsOf(frames);
        assertThat(sequence).isEqualTo(IntStream.range(0, 17).boxed().toList());
    }

    private BufferedImage noise(int type) {
        BufferedImage image = new BufferedImage(WIDTH, HEIGHT, type);
        int limit = 1 << image.getColorModel().getComponentSize(0);
        image.getRaster()
                .setPixels(
                        0,
                        0,
                        WIDTH,
                        HEIGHT,
                        random.ints(3 * WIDTH * HEIGHT, 0, limit).toArray());
        return image;
    }

    private static BufferedImage still(byte[] data) throws IOException {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        Png.writeHead(new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB), png);
        Png.writeChunk(png, "IDAT", data);
        Png.writeChunk(png, "IEND");
        return decode(png.toByteArray());
    }

    private static BufferedImage decode(byte[] png) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(png));
    }

    private static int[] samples(BufferedImage image) {
        return image.getRaster().getPixels(0, 0, image.getWidth(), image.getHeight(), (int[]) null);
    }
}
