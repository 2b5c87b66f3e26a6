package jglide.voodoo.raster.batch;

import org.jspecify.annotations.Nullable;

/**
 * A wire of the chip's block diagram: 16 bits for each lane of a batch, which one stage outputs and others read.
 *
 * <p>A colour takes a signal for each channel. The channel is the <em>high</em> byte, so that a product of two needs no
 * shift. The low byte is noise.
 */
public final class Signal {
    /** The slots of the two constants, and the slot that takes what no stage reads. */
    static final int ZERO_SLOT = 0, FULL_SLOT = 1, UNUSED_SLOT = 2;

    public static final int FIRST_FREE_SLOT = 3, SLOTS = 48;

    /** A channel that is always 0, and one that is always 255. */
    public static final Signal ZERO = new Signal(null, ZERO_SLOT), FULL = new Signal(null, FULL_SLOT);

    private final @Nullable Stage source;

    /** Which of a batch's arrays holds it. */
    int slot;

    Signal(@Nullable Stage source, int slot) {
        this.source = source;
        this.slot = slot;
    }

    /** Returns the stage that outputs it, or null for a constant. */
    public @Nullable Stage source() {
        return source;
    }

    /** Gives an output its place, before its pipeline first runs. */
    public void assign(int slot) {
        this.slot = slot;
    }

    public int slot() {
        return slot;
    }

    public boolean isUsed() {
        return slot != UNUSED_SLOT;
    }

    public boolean isZero() {
        return slot == ZERO_SLOT;
    }

    public boolean isFull() {
        return slot == FULL_SLOT;
    }
}
