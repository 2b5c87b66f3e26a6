package jglide.bridge;

import static jglide.bridge.HeadlessWarmUp.SLOW_FRAMES;
import static jglide.bridge.HeadlessWarmUp.SLOW_FRAME_NANOS;
import static org.assertj.core.api.Assertions.assertThat;

import jglide.api.Device;
import jglide.api.DeviceOptions;
import jglide.api.Glide;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class HeadlessWarmUpTest {
    private final Device device = Device.open(DeviceOptions.defaults().withThreads(1));
    private int pauses;
    private boolean hasWindow;
    private long now;
    private final Glide glide = new HeadlessWarmUp(device.glide(), () -> pauses++, () -> hasWindow, () -> now);

    @AfterEach
    void close() {
        device.close();
    }

    @Test
    void pausesOnceAfterEnoughSlowFrames() {
        Fixtures.openWindow(glide);
        swap(SLOW_FRAMES - 1, SLOW_FRAME_NANOS);
        swap(10 * SLOW_FRAMES, SLOW_FRAME_NANOS - 1);
        assertThat(pauses).isZero();
        swap(1, SLOW_FRAME_NANOS);
        assertThat(pauses).isOne();
        swap(10 * SLOW_FRAMES, SLOW_FRAME_NANOS);
        assertThat(pauses).isOne();
    }

    @Test
    void neverPausesAWindow() {
        hasWindow = true;
        Fixtures.openWindow(glide);
        swap(10 * SLOW_FRAMES, SLOW_FRAME_NANOS);
        assertThat(pauses).isZero();
    }

    private void swap(int frames, long nanosEach) {
        for (int frame = 0; frame < frames; frame++) {
            now += nanosEach;
            glide.grBufferSwap(0);
        }
    }
}
