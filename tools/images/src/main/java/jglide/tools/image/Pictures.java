package jglide.tools.image;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.awt.image.DataBufferUShort;
import java.awt.image.IndexColorModel;
import java.util.Arrays;
import jglide.api.Display;

/** Copies a display's buffers into images. */
public final class Pictures {
    private Pictures() {}

    /** Returns the front buffer before gamma. */
    public static BufferedImage color(Display display) {
        short[] stored = new short[display.width() * display.height()];
        display.readColor(stored);
        return color(stored, display.width(), display.height());
    }

    /** Returns RGB 565 pixels, each channel widened to 8 bits by repeating its high bits. */
    public static BufferedImage color(short[] stored, int width, int height) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        int[] pixels = pixels(image);
        for (int i = 0; i < pixels.length; i++) {
            int redBlue = (stored[i] & 0xF800) << 8 | (stored[i] & 0x1F) << 3, green = (stored[i] & 0x7E0) << 5;
            pixels[i] = redBlue | redBlue >> 5 & 0x070007 | green | green >> 6 & 0x300;
        }
        return image;
    }

    /** Returns the front buffer as the monitor gets it. */
    public static BufferedImage gammaCorrected(Display display) {
        BufferedImage image = new BufferedImage(display.width(), display.height(), BufferedImage.TYPE_INT_RGB);
        display.readGammaCorrected(pixels(image));
        return image;
    }

    /** Returns the depth or alpha buffer as 16-bit grey. */
    public static BufferedImage aux(Display display) {
        BufferedImage image = new BufferedImage(display.width(), display.height(), BufferedImage.TYPE_USHORT_GRAY);
        display.readAux(((DataBufferUShort) image.getRaster().getDataBuffer()).getData());
        return image;
    }

    /** Returns the depth or alpha buffer with its high byte as red and its low byte as green, for viewers of 8 bits. */
    public static BufferedImage auxAsColor(Display display) {
        short[] stored = new short[display.width() * display.height()];
        display.readAux(stored);
        BufferedImage image = new BufferedImage(display.width(), display.height(), BufferedImage.TYPE_INT_RGB);
        Arrays.setAll(pixels(image), i -> (stored[i] & 0xFFFF) << 8);
        return image;
    }

    /** Returns any image's samples as {@code 0xRRGGBB}. {@code getRGB} would bend them by alpha and colour profiles. */
    static BufferedImage rgb(BufferedImage source) {
        int width = source.getWidth(), height = source.getHeight();
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        int[] pixels = pixels(image), row = new int[width];
        if (source.getColorModel() instanceof IndexColorModel) {
            source.getRGB(0, 0, width, height, pixels, 0, width);
            Arrays.setAll(pixels, i -> pixels[i] & 0xFFFFFF);
            return image;
        }
        for (int channel = 0; channel < 3; channel++) {
            int band = source.getColorModel().getNumColorComponents() < 3 ? 0 : channel;
            int bits = source.getSampleModel().getSampleSize(band);
            for (int y = 0, at = 0; y < height; y++) {
                for (int sample : source.getRaster().getSamples(0, y, width, 1, band, row)) {
                    pixels[at] = pixels[at] << 8 | toEightBits(sample, bits);
                    at++;
                }
            }
        }
        return image;
    }

    /** Widens a sample by repeating its bits, or narrows it by dropping the lowest. */
    private static int toEightBits(int sample, int bits) {
        return bits >= 8 ? sample >> bits - 8 : toEightBits(sample << bits | sample, 2 * bits);
    }

    static int[] pixels(BufferedImage image) {
        return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }
}
