package jglide.voodoo.raster.combine;

import jglide.voodoo.raster.batch.Signal;

/**
 * What a channel is multiplied by: {@code (value + 1) / 256}, or inverted {@code (256 - value) / 256}.
 *
 * @param shift the value's lowest bit in the signal: 8 for a channel, and less for a value that may pass 255
 */
public record Factor(Signal signal, int shift, boolean inverted) {
    public static final Factor ZERO = of(Signal.ZERO), ONE = ZERO.inverse();

    public static Factor of(Signal channel) {
        return channel.isFull() ? ONE : new Factor(channel, 8, false);
    }

    public Factor inverse() {
        return new Factor(signal, shift, !inverted);
    }

    /** Returns whether it makes any channel zero. */
    public boolean isZero() {
        return signal.isZero() && !inverted;
    }

    public boolean isOne() {
        return signal.isZero() && inverted;
    }

    public boolean isChannel() {
        return shift == 8;
    }

    /** Returns the factor in 256ths for a lane of the signal. */
    public int weight(int lane) {
        int sign = -(inverted ? 1 : 0);
        return (lane >> shift ^ sign) + 1 + (sign & 256);
    }

    /** For a channel, the weight is also {@code (value ^ flip) + 1}, which needs no branch. */
    short flip() {
        return (short) (inverted ? 0xFF : 0);
    }
}
