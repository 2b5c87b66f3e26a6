package jglide.bridge.lfb;

import static jglide.bridge.lfb.Probe.PERIOD;

import java.util.Arrays;
import jglide.bridge.lfb.PixelLayout.Field;

/** For each RGB 565 pixel at each place of the dither matrix, a colour whose store leaves it as it is. */
final class ColorTable {
    /** Set in a result if there is no such colour. The rest of the result is then the pixel's own. */
    static final long NONE = 1L << Integer.SIZE;

    private static final Field RED = new Field(11, 5), GREEN = new Field(5, 6), BLUE = new Field(0, 5);
    private static final int LEVELS = 64, GREENS = LEVELS, BLUES = 2 * LEVELS, ENTRIES = 3 * LEVELS;

    /** The channels do not affect each other, so each has its own fields for each place. */
    private final long[] fields = new long[PERIOD * PERIOD * ENTRIES];

    /** The field that is nearest to each level of each channel. */
    private final int[] own = new int[ENTRIES];

    /** Tries each level over each level and one {@code aux}, in pixels whose other bits are those of {@code rest}. */
    ColorTable(Probe probe, Lock lock, PixelLayout layout, int rest, int aux) {
        Field[] stored = {layout.red(), layout.green(), layout.blue()}, held = {RED, GREEN, BLUE};
        Row before = Row.of(PERIOD * LEVELS, aux);
        for (int x = 0; x < PERIOD * LEVELS; x++) {
            before.colors()[x] = (short) grey(held, x / PERIOD);
        }
        Arrays.setAll(own, entry -> stored[entry / LEVELS].narrow(held[entry / LEVELS].widen(entry % LEVELS)));
        Arrays.setAll(fields, entry -> NONE | Integer.toUnsignedLong(own[entry % ENTRIES]));
        int[] pixels = new int[PERIOD * LEVELS];
        for (int level = 0; level < 1 << layout.green().bits(); level++) {
            int color = grey(stored, level);
            Arrays.fill(pixels, color | rest);
            for (int y = 0; y < PERIOD; y++) {
                Row after = probe.storeInFront(lock, y, before, pixels);
                for (int channel = 0; channel < held.length; channel++) {
                    learn(y, channel, held[channel], color & stored[channel].mask(), before, after);
                }
            }
        }
    }

    /** Returns the pixel that has the low bits of a number in each channel. */
    private static int grey(Field[] channels, int level) {
        int pixel = 0;
        for (Field channel : channels) {
            pixel |= level << channel.shift() & channel.mask();
        }
        return pixel;
    }

    private void learn(int y, int channel, Field held, int field, Row before, Row after) {
        for (int x = 0; x < PERIOD << held.bits(); x++) {
            int entry = first(x, y) + channel * LEVELS + x / PERIOD;
            // Of two that serve, the pixel's own value is right for a program that reads through the pointer.
            boolean isBetter = fields[entry] >= NONE || field == own[entry % ENTRIES];
            if (isBetter && ((before.colorAt(x) ^ after.colorAt(x)) & held.mask()) == 0) {
                fields[entry] = Integer.toUnsignedLong(field);
            }
        }
    }

    long colorFor(int pixel, int x, int y) {
        int first = first(x, y);
        return fields[first + (pixel >> 11 & 31)]
                | fields[first + GREENS + (pixel >> 5 & 63)]
                | fields[first + BLUES + (pixel & 31)];
    }

    private static int first(int x, int y) {
        return (PERIOD * (y & PERIOD - 1) + (x & PERIOD - 1)) * ENTRIES;
    }
}
