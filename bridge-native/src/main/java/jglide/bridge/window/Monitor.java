package jglide.bridge.window;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.concurrent.locks.LockSupport;
import jglide.api.Device;
import jglide.api.Display;
import jglide.api.Glide;
import jglide.api.constants.ColorFormat;
import jglide.api.constants.Control;
import jglide.api.constants.Origin;
import jglide.api.constants.Refresh;
import jglide.api.constants.Resolution;
import jglide.traces.ForwardingGlide;
import org.jspecify.annotations.Nullable;

/** Plays the monitor: shows the front buffer while the board has the display, and makes swaps wait for the retrace. */
public final class Monitor implements AutoCloseable {
    /** Hears the timing of each video mode. */
    public interface Beam {
        /** Takes the lines of a frame, blank ones included, and the time that they take. */
        void time(int lines, int nanoseconds);
    }

    /** The rate of each {@link Refresh}. */
    private static final int[] HERTZ = {60, 70, 72, 75, 80, 90, 100, 85, 120};

    /** How soon what is drawn into the front buffer shows without a swap. */
    private static final long REFRESH_NANOS = MILLISECONDS.toNanos(40);

    private static final int LONGEST_INTERVAL = 255, BLANK_LINES = 45;

    private final Display display;
    private final Window.Source windows;
    private @Nullable Window window;
    private int[] pixels = {};
    private boolean inVideoMode;
    private int parent, shownPosition;
    private long retraceNanos, swappedAt, shownAt;

    /** Shows a device's picture in windows from a source. */
    public Monitor(Device device, Window.Source windows) {
        this.display = device.display();
        this.windows = windows;
    }

    /** Returns a decorator through which the monitor follows a program. The window's id goes no further. */
    public Glide watch(Glide target, Beam beam) {
        return new Watcher(target, beam);
    }

    /** Returns whether frames are shown. */
    public boolean hasWindow() {
        return window != null;
    }

    /** Returns whether it is time to {@link #refresh}. */
    public boolean isDue() {
        return window != null && System.nanoTime() - shownAt > REFRESH_NANOS;
    }

    /**
     * Shows the front buffer again, unless nothing can have changed.
     *
     * @param position a number that changes with every call
     * @param stored whether pixels have been stored without a call
     */
    public void refresh(int position, boolean stored) {
        if (window != null && (window.isStale() || stored || position != shownPosition)) {
            show();
        }
        shownPosition = position;
        shownAt = System.nanoTime();
    }

    @Override
    public void close() {
        if (window != null) {
            window.close();
            window = null;
        }
    }

    private void open() {
        close();
        window = windows.open(parent, display.width(), display.height());
        pixels = new int[window == null ? 0 : display.width() * display.height()];
        swappedAt = System.nanoTime();
        show();
    }

    private void show() {
        if (window == null) {
            return;
        }
        shownAt = System.nanoTime();
        display.readGammaCorrected(pixels);
        if (!window.show(pixels)) {
            close();
        }
    }

    /** Frames that come faster than the retraces are not all shown, as on a monitor. */
    private void swap(int interval) {
        long due = swappedAt + Math.clamp(interval, 0, LONGEST_INTERVAL) * retraceNanos, now = System.nanoTime();
        swappedAt = due - now > 0 ? due : now;
        for (; swappedAt - now > 0; now = System.nanoTime()) {
            LockSupport.parkNanos(swappedAt - now);
        }
        if (interval > 0 || now - shownAt >= retraceNanos / 2) {
            show();
        }
    }

    private final class Watcher extends ForwardingGlide {
        private final Beam beam;

        Watcher(Glide target, Beam beam) {
            super(target);
            this.beam = beam;
        }

        @Override
        public boolean grSstWinOpen(
                int id,
                Resolution resolution,
                Refresh refresh,
                ColorFormat colorFormat,
                Origin origin,
                int colorBuffers,
                int auxBuffers) {
            boolean opened = super.grSstWinOpen(0, resolution, refresh, colorFormat, origin, colorBuffers, auxBuffers);
            if (opened) {
                inVideoMode = true;
                parent = id;
                retraceNanos = SECONDS.toNanos(1) / HERTZ[Math.clamp(refresh.value(), 0, HERTZ.length - 1)];
                beam.time(display.unscaled().height() + BLANK_LINES, (int) retraceNanos);
                open();
            }
            return opened;
        }

        @Override
        public void grBufferSwap(int interval) {
            super.grBufferSwap(interval);
            if (window != null) {
                swap(interval);
            }
        }

        @Override
        public boolean grSstControl(Control code) {
            if (code.equals(Control.GR_CONTROL_DEACTIVATE)) {
                close();
            } else if (code.equals(Control.GR_CONTROL_ACTIVATE) && inVideoMode && window == null) {
                open();
            }
            return super.grSstControl(code);
        }

        @Override
        public void grSstWinClose() {
            leaveVideoMode();
            super.grSstWinClose();
        }

        @Override
        public void grGlideShutdown() {
            leaveVideoMode();
            super.grGlideShutdown();
        }

        private void leaveVideoMode() {
            inVideoMode = false;
            close();
        }
    }
}
