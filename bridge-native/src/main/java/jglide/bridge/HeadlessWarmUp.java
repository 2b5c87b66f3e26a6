package jglide.bridge;

import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import jglide.api.Glide;
import jglide.traces.ForwardingGlide;

/**
 * Pauses a program that draws in earnest without a window, once, until the device has its full speed. Nobody sees the
 * pause, and a warm-up that shares the cores with drawing takes over twice as long.
 */
final class HeadlessWarmUp extends ForwardingGlide {
    /** A program with fewer or quicker frames, such as a test, would not win the pause back. */
    static final int SLOW_FRAMES = 32, SLOW_FRAME_NANOS = 1_000_000;

    private final Runnable warmUp;
    private final BooleanSupplier hasWindow;
    private final LongSupplier clock;
    private long swappedAt;
    private int slowFrames;

    HeadlessWarmUp(Glide target, Runnable warmUp, BooleanSupplier hasWindow, LongSupplier clock) {
        super(target);
        this.warmUp = warmUp;
        this.hasWindow = hasWindow;
        this.clock = clock;
        swappedAt = clock.getAsLong();
    }

    @Override
    public void grBufferSwap(int interval) {
        super.grBufferSwap(interval);
        long now = clock.getAsLong();
        if (now - swappedAt >= SLOW_FRAME_NANOS && !hasWindow.getAsBoolean() && ++slowFrames == SLOW_FRAMES) {
            warmUp.run();
        }
        swappedAt = now;
    }
}
