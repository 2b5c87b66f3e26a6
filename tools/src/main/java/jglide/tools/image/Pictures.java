package jglide.tools.image;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.awt.image.DataBufferUShort;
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

    private static int[] pixels(BufferedImage image) {
        return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }
}
