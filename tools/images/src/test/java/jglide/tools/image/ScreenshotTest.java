package jglide.tools.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import javax.imageio.ImageIO;
import jglide.traces.inspect.Region;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScreenshotTest {
    private static final int WIDTH = 40, HEIGHT = 30;

    private final BufferedImage frame = frame(1);

    @ParameterizedTest
    @CsvSource({"png, 1", "png, 2", "bmp, 1", "bmp, 8", "tga, 2", "tga, 5", "tiff, 5"})
    void everyFormatGivesTheFrameWhateverItsAlpha(String format, int imageType) throws IOException {
        BufferedImage saved = new BufferedImage(WIDTH, HEIGHT, imageType);
        int[] samples = frame.getRaster().getPixels(0, 0, WIDTH, HEIGHT, (int[]) null);
        for (int i = 0; i < samples.length; i++) {
            int dropped = 8 - saved.getSampleModel().getSampleSize(i % 3);
            saved.getRaster().setSample(i / 3 % WIDTH, i / 3 / WIDTH, i % 3, samples[i] >> dropped);
        }

        assertThat(Pictures.pixels(
                        Screenshot.read(encode(saved, format), "shot").image()))
                .isEqualTo(Pictures.pixels(frame));
    }

    /** Quake writes TGA so: no footer, the bottom row first, and blue before red. */
    @Test
    void aBareTgaIsReadFromTheBottomUp() throws IOException {
        byte[] file = HexFormat.of()
                .parseHex("000002000000000000000000100002001800" + "010203".repeat(16) + "040506".repeat(16));

        assertThat(Pictures.pixels(Screenshot.read(file, "shot").image()))
                .startsWith(0x060504)
                .endsWith(0x030201);
        assertThatIOException()
                .isThrownBy(() -> Screenshot.read(Arrays.copyOf(file, 80), "shot"))
                .withMessageStartingWith("shot: ");
    }

    @Test
    void everyPixelOfAnEnlargedScreenshotCounts() {
        for (int i = 0; i < 6; i++) {
            BufferedImage large = enlarged(frame, 3, 2);
            assertThat(MatchRules.EXACT.compare(large, frame).pixels().isEmpty())
                    .isTrue();
            Pictures.pixels(large)[(2 * 9 + i / 3) * large.getWidth() + 3 * 7 + i % 3] ^= 0x80;

            Difference difference = MatchRules.EXACT.compare(large, frame);

            assertThat(difference.pixels().bounds()).isEqualTo(new Region(7, 9, 1, 1));
            assertThat(difference.largest()).isEqualTo(0x80);
        }
        assertThat(MatchRules.EXACT.compare(new BufferedImage(60, 45, BufferedImage.TYPE_INT_RGB), frame))
                .isNull();
    }

    @Test
    void ignoredRegionsLeaveTheCountAndTheBox() {
        BufferedImage shot = enlarged(frame, 1, 1);
        paint(shot, new Region(39, 0, 1, 30));
        paint(shot, new Region(5, 6, 2, 3));
        paint(shot, new Region(3, 20, 1, 1));

        Difference difference =
                new MatchRules(0, false, List.of(Region.parse("39, 0, 999999999, 999999999"))).compare(shot, frame);

        assertThat(difference.pixels().count()).isEqualTo(7);
        assertThat(difference.pixels().bounds()).hasToString("3,6,4,15");
        assertThat(difference.pixels().first()).hasToString("5,6,1,1");
        assertThat(Arrays.stream(Pictures.pixels(difference.picture())).filter(color -> color >> 16 == 0xFF))
                .hasSize(7);
    }

    @Test
    void anotherWideningDiffersOnlyOutsideTheStoredBits() {
        BufferedImage shot = enlarged(frame, 1, 1);
        Arrays.setAll(Pictures.pixels(shot), i -> Pictures.pixels(frame)[i] & 0xF8FCF8);
        Pictures.pixels(shot)[0] ^= 0x400;

        assertThat(MatchRules.EXACT.compare(shot, frame).inStoredBits()).isOne();
        assertThat(new MatchRules(0, true, List.of())
                        .compare(shot, frame)
                        .pixels()
                        .count())
                .isOne();
    }

    @Test
    void theNearestFrameIsFoundDespiteAWrongWallAndASlightTint() {
        BufferedImage shot = enlarged(frame(3), 2, 2);
        Arrays.setAll(Pictures.pixels(shot), i -> Pictures.pixels(shot)[i] ^ 8);
        paint(shot, new Region(0, 0, 50, 60));
        NearestFrame search = new NearestFrame(new Screenshot("shot", shot), MatchRules.EXACT);

        for (int number = 0; number < 6; number++) {
            search.offer(number, frame(number));
        }

        assertThat(search.frame()).isEqualTo(3);
        assertThat(search.isExact()).isFalse();
    }

    private static BufferedImage frame(int seed) {
        short[] stored = new short[WIDTH * HEIGHT];
        Random random = new Random(seed);
        for (int i = 0; i < stored.length; i++) {
            stored[i] = (short) random.nextInt();
        }
        return Pictures.color(stored, WIDTH, HEIGHT);
    }

    private static BufferedImage enlarged(BufferedImage image, int across, int down) {
        int width = WIDTH * across;
        BufferedImage large = new BufferedImage(width, HEIGHT * down, BufferedImage.TYPE_INT_RGB);
        Arrays.setAll(Pictures.pixels(large), i -> image.getRGB(i % width / across, i / width / down) & 0xFFFFFF);
        return large;
    }

    private static void paint(BufferedImage image, Region region) {
        Region.mask(List.of(region), image.getWidth(), image.getHeight()).stream()
                .forEach(i -> Pictures.pixels(image)[i] ^= 0x808080);
    }

    private static byte[] encode(BufferedImage image, String format) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        assertThat(ImageIO.write(image, format, file)).isTrue();
        return file.toByteArray();
    }
}
