package jglide.voodoo.raster.plan;

/** The channels, as the planner numbers them. */
final class Channel {
    static final int RED = 0, GREEN = 1, BLUE = 2, ALPHA = 3, COUNT = 4;

    private Channel() {}

    /** Returns a channel's lowest bit in ARGB. */
    static int shift(int channel) {
        return channel == ALPHA ? 24 : 16 - 8 * channel;
    }

    /** Returns a channel of ARGB as a plane holds it. */
    static int of(int argb, int channel) {
        return (argb >> shift(channel) & 255) << 8;
    }
}
