package jglide.tools.image;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.awt.image.DataBufferUShort;
import java.util.Arrays;
import jglide.api.Display;

/** Copies a display's buffers into images. */
public final class Pictures {
    private Pictures() {}

    /** Returns the front buffer before gamma, each channel widened to 8 bits by repeating its high bits. */
    public static BufferedImage color(Display display) {
        short[] stored = new short[display.width() * display.height()];
        display.readColor(stored);
        BufferedImage image = new BufferedImage(display.width(), display.height(), BufferedImage.TYPE_INT_RGB);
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

    /** Returns any image in the layout that {@link #color} gives. */
    static BufferedImage rgb(BufferedImage source) {
        int width = source.getWidth();
        BufferedImage image = new BufferedImage(width, source.getHeight(), BufferedImage.TYPE_INT_RGB);
        int[] pixels = source.getRGB(0, 0, width, source.getHeight(), pixels(image), 0, width);
        if (source.getColorModel().getNumColorComponents() == 1) {
            // Java takes grey for linear, and would brighten it.
            int shift = source.getColorModel().getComponentSize(0) - 8;
            Arrays.setAll(pixels, i -> (source.getRaster().getSample(i % width, i / width, 0) >> shift) * 0x010101);
        }
        Arrays.setAll(pixels, i -> pixels[i] & 0xFFFFFF);
        return image;
    }

    static int[] pixels(BufferedImage image) {
        return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }
}
