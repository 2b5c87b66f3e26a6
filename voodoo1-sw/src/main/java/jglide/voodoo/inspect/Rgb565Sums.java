package jglide.voodoo.inspect;

import java.util.ArrayList;
import java.util.List;
import jglide.api.register.FbzMode;
import jglide.voodoo.raster.output.Dithering;
import jglide.voodoo.raster.output.Widen;

/** Writes out how each channel goes from 8 bits to RGB 565 and back. The results are those that the chip got. */
final class Rgb565Sums {
    private static final int GREEN = 1, CHANNELS = 3;

    private Rgb565Sums() {}

    /** A channel of -1 was not computed, and is left out. */
    static List<Reading> widen(int pixel, Widen.LowBits lowBits, int entry, int[] widened) {
        List<Reading> sums = new ArrayList<>();
        for (int channel = 0; channel < CHANNELS; channel++) {
            int field = field(pixel, channel);
            boolean isGreen = channel == GREEN;
            String low = switch (lowBits) {
                case ZEROS -> "";
                case REPEATED -> " + " + Sums.quotient(field, isGreen ? 16 : 4);
                case UNDITHERED -> " + " + Sums.quotient("(15 − " + entry + ")", isGreen ? 4 : 2);
            };
            if (widened[channel] >= 0) {
                String sum = field + " × " + step(channel) + low;
                sums.add(Reading.sum(Reading.Unit.BLEND, Reading.letter(channel) + ", widened", sum, widened[channel]));
            }
        }
        return sums;
    }

    static List<Reading> dither(int[] color, int entry, int pixel) {
        List<Reading> sums = new ArrayList<>();
        sums.add(Reading.of(Reading.Unit.DITHER, "matrix entry", entry + " of 16", entry));
        for (int channel = 0; channel < CHANNELS; channel++) {
            int value = color[channel];
            String scaled = (channel == GREEN ? 4 : 2) + " × " + value + " − " + Sums.quotient(value, 16) + " + "
                    + Sums.quotient(value, channel == GREEN ? 64 : 128);
            sums.add(narrowed(channel, Sums.quotient("(" + scaled + " + " + entry + ")", 16), pixel));
        }
        sums.add(Reading.rgb565(Reading.Unit.DITHER, "dithered", pixel));
        return sums;
    }

    static List<Reading> truncate(int[] color, int pixel) {
        List<Reading> sums = new ArrayList<>();
        for (int channel = 0; channel < CHANNELS; channel++) {
            sums.add(narrowed(channel, Sums.quotient(color[channel], step(channel)), pixel));
        }
        sums.add(Reading.rgb565(Reading.Unit.DITHER, "truncated", pixel));
        return sums;
    }

    /** Explains a clear or an LFB write, which is narrowed outside the pipeline. */
    static List<Reading> narrow(int rgb, int fbzMode, int x, int y, int pixel) {
        int[] color = {rgb >> 16 & 255, rgb >> 8 & 255, rgb & 255};
        return FbzMode.DITHER_ENABLE.isSet(fbzMode)
                ? dither(color, Dithering.entry(FbzMode.DITHER_2X2.isSet(fbzMode), x, y), pixel)
                : truncate(color, pixel);
    }

    private static Reading narrowed(int channel, String sum, int pixel) {
        return Reading.sum(Reading.Unit.DITHER, Reading.letter(channel), sum, field(pixel, channel));
    }

    private static int field(int pixel, int channel) {
        return channel == 0 ? pixel >> 11 : channel == GREEN ? pixel >> 5 & 63 : pixel & 31;
    }

    /** Returns what one step of a stored field is worth in 8 bits. */
    private static int step(int channel) {
        return channel == GREEN ? 4 : 8;
    }
}
