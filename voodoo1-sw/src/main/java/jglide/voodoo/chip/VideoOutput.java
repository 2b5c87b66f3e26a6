package jglide.voodoo.chip;

import java.util.BitSet;
import jglide.api.Display;
import jglide.api.VideoMode;
import jglide.api.register.Init;
import jglide.api.register.Register;
import jglide.api.register.Status;
import jglide.voodoo.Host;

/** The card as the monitor and the host see it: the video mode, the passing of time, and the picture on the screen. */
public final class VideoOutput {
    /** VGA's timing at 640 x 480, for a guest that sets none. */
    private static final int DEFAULT_BLANKING_LINES = 45, DEFAULT_REFRESH_HZ = 60;

    /** A rate outside these comes from a mode that is half set, and would upset a host's timer. */
    private static final int LEAST_REFRESH_HZ = 20, MOST_REFRESH_HZ = 200;

    /** The bits of {@code status} that say that FBI, and so the card as a whole, is busy. */
    private static final int FBI_BUSY = 0b101;

    final Beam beam;
    final PendingSwaps swaps = new PendingSwaps();

    private final int[] registers;
    private final FrameBuffer frameBuffer;
    private final Display front;
    private final Dac dac;
    private final Host host;
    private final MonitorFrame current = new MonitorFrame();
    private VideoMode mode;

    VideoOutput(int[] registers, FrameBuffer frameBuffer, Display front, Dac dac, Host host) {
        this.registers = registers;
        this.frameBuffer = frameBuffer;
        this.front = front;
        this.dac = dac;
        this.host = host;
        beam = new Beam(host);
        mode = modeInRegisters();
    }

    public VideoMode mode() {
        return mode;
    }

    /** Tells the host if the registers now describe another mode. */
    void updateMode() {
        VideoMode old = mode, next = modeInRegisters();
        mode = next;
        if (next.hasMonitor() != old.hasMonitor()) {
            host.outputSwitched(next.hasMonitor());
        }
        if (!next.equals(old)) {
            host.videoModeChanged(next);
        }
    }

    private VideoMode modeInRegisters() {
        int hSync = registers[Register.H_SYNC], linesOutsideSync = Init.V_SYNC_OFF.get(registers[Register.V_SYNC]);
        int syncLines = Math.max(1, Init.V_SYNC_ON.get(registers[Register.V_SYNC]));
        int lines = linesOutsideSync == 0
                ? front.unscaled().height() + DEFAULT_BLANKING_LINES
                : syncLines + linesOutsideSync;
        int clocksPerLine = (Init.H_SYNC_ON.get(hSync) + Init.H_SYNC_OFF.get(hSync) + 2)
                << Init.FBI_INIT1_24_BIT_VIDEO.get(registers[Register.FBI_INIT1]);
        double refresh = dac.videoClockHz() / clocksPerLine / lines;
        return new VideoMode(
                front.width(),
                front.height(),
                lines,
                syncLines,
                refresh >= LEAST_REFRESH_HZ && refresh <= MOST_REFRESH_HZ ? refresh : DEFAULT_REFRESH_HZ,
                Init.FBI_INIT0_OUTPUT_ENABLE.isSet(registers[Register.FBI_INIT0]));
    }

    /** Returns the lines scanned since vertical sync ended; negative during it. */
    int linesSinceRetrace() {
        return beam.look(mode.totalLines()) - mode.retraceLines();
    }

    /** Whatever depends on drawing waits for it, so the queues may always seem empty, and only a swap keeps FBI busy. */
    int status() {
        return Status.PCI_FIFO_FREE.mask()
                | Status.MEMORY_FIFO_FREE.mask()
                | Status.OUTSIDE_RETRACE.of(linesSinceRetrace() < 0 ? 0 : 1)
                | Status.BUSY.of(swaps.count() > 0 ? FBI_BUSY : 0)
                | Status.DISPLAYED_BUFFER.of(frameBuffer.frontBefore(swaps.count()))
                | Status.SWAPS_PENDING.of(swaps.count());
    }

    public void retrace() {
        swaps.retrace();
    }

    public BitSet scanOut(int[] pixels, int offset, int pitch) {
        MonitorFrame held = swaps.shown();
        if (Init.FBI_INIT1_BLANK.isSet(registers[Register.FBI_INIT1])) {
            current.blank(front);
        } else if (held != null && held.hasSizeOf(front)) {
            return held.update(pixels, offset, pitch);
        } else {
            current.copy(front);
        }
        return current.update(pixels, offset, pitch);
    }
}
