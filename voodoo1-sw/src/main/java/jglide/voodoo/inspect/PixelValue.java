package jglide.voodoo.inspect;

import jglide.voodoo.chip.ChipView;

/**
 * What memory holds for a pixel.
 *
 * @param rgb565 the colour
 * @param aux the depth or alpha
 */
public record PixelValue(int rgb565, int aux) {
    static PixelValue read(ChipView view, ColorBuffer buffer, int x, int y) {
        return new PixelValue(view.pixel(buffer.index(), x, y), view.pixel(ChipView.AUX, x, y));
    }

    /** Returns the colour as {@code 0xRRGGBB}, each channel widened by repeating its high bits. */
    public int rgb() {
        int redBlue = (rgb565 & 0xF800) << 8 | (rgb565 & 0x1F) << 3, green = (rgb565 & 0x7E0) << 5;
        return redBlue | redBlue >> 5 & 0x070007 | green | green >> 6 & 0x300;
    }

    /** Returns the colour in hexadecimal and as its three fields. */
    public String colorText() {
        return Numbers.hex(rgb565, 16) + " (" + (rgb565 >> 11) + ", " + (rgb565 >> 5 & 63) + ", " + (rgb565 & 31) + ")";
    }

    @Override
    public String toString() {
        return colorText() + ", aux " + Numbers.hex(aux, 16);
    }
}
