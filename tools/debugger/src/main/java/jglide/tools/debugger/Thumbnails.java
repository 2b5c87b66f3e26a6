package jglide.tools.debugger;

import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import jglide.voodoo.inspect.Picture;
import jglide.voodoo.inspect.PixelValue;

/** Small pictures, packed as rows of RGB bytes. */
final class Thumbnails {
    private static final int WIDTH = 128, CHANNELS = 3;

    private Thumbnails() {}

    /** Each pixel is the mean of four samples. */
    static byte[] pack(Picture picture) {
        int height = Math.clamp((long) WIDTH * picture.height() / picture.width(), 1, WIDTH);
        ByteBuffer rgb = ByteBuffer.allocate(CHANNELS * WIDTH * height);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < WIDTH; x++) {
                int mean = 0;
                for (int sample = 0; sample < 4; sample++) {
                    int column = (2 * x + sample % 2) * picture.width() / (2 * WIDTH),
                            row = (2 * y + sample / 2) * picture.height() / (2 * height);
                    mean += new PixelValue(picture.color()[row * picture.width() + column] & 0xFFFF, 0).rgb() >> 2
                            & 0x3F3F3F;
                }
                rgb.put((byte) (mean >> 16)).putShort((short) mean);
            }
        }
        return rgb.array();
    }

    static BufferedImage unpack(byte[] rgb) {
        BufferedImage image = new BufferedImage(WIDTH, rgb.length / (CHANNELS * WIDTH), BufferedImage.TYPE_3BYTE_BGR);
        image.getRaster().setDataElements(0, 0, WIDTH, image.getHeight(), rgb);
        return image;
    }
}
