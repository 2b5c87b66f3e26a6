package jglide.tools.scenes.art;

/** A limited number of colours, as {@code 0xRRGGBB}, that run through evenly spaced stops. */
public final class ColorRamp {
    private final int[] colors;

    /** Creates a ramp of {@code size} colours through two or more stops. */
    public ColorRamp(int size, int... stops) {
        colors = new int[size];
        for (int i = 0; i < size; i++) {
            double place = (double) i * (stops.length - 1) / (size - 1);
            int stop = Math.min((int) place, stops.length - 2);
            for (int shift = 0; shift < 24; shift += 8) {
                int from = stops[stop] >> shift & 0xFF, to = stops[stop + 1] >> shift & 0xFF;
                colors[i] |= (int) Math.round(from + (to - from) * (place - stop)) << shift;
            }
        }
    }

    /** Returns the colour at a place from 0 to 1. Beyond them it is that of the nearer end. */
    public int at(double place) {
        return colors[Math.clamp(Math.round(place * (colors.length - 1)), 0, colors.length - 1)];
    }

    /** Returns the colour with this index. */
    public int color(int index) {
        return colors[index];
    }
}
