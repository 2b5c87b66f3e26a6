package jglide.voodoo.chip;

import java.util.ArrayDeque;
import java.util.Deque;
import jglide.api.Display;
import jglide.api.register.SwapCommand;
import org.jspecify.annotations.Nullable;

/**
 * The swaps that wait for a retrace. The real card stops drawing at such a swap. This one swaps at once and draws on, so
 * that pixels never depend on time, and keeps the outgoing frame for the monitor until the swap is due.
 */
final class PendingSwaps {
    /** The most that {@code status} can count. One more completes the oldest. */
    private static final int CAPACITY = 7;

    private static final int LONGEST_WAIT = 1 << SwapCommand.INTERVAL.width();

    /** A swap that is due so many retraces after the one before it. Until then the monitor shows its picture. */
    private record Swap(int retraces, MonitorFrame outgoing) {}

    private final Deque<Swap> swaps = new ArrayDeque<>();
    private final Deque<MonitorFrame> spareFrames = new ArrayDeque<>();
    private boolean hostKeepsTime;
    private int retracesSinceSwap;

    void reset() {
        hostKeepsTime = false;
        completeAll();
    }

    void completeAll() {
        swaps.clear();
        retracesSinceSwap = 0;
    }

    int count() {
        return swaps.size();
    }

    /** Returns the picture that the monitor shows in place of the front buffer, if any. */
    @Nullable
    MonitorFrame shown() {
        return swaps.isEmpty() ? null : swaps.getFirst().outgoing();
    }

    /** Takes a {@code swapbufferCMD}, before the buffers change roles. */
    void add(int command, Display front) {
        boolean waits = hostKeepsTime && SwapCommand.WAIT_FOR_RETRACE.isSet(command);
        if (swaps.size() == CAPACITY) {
            completeOldest();
        }
        if (!waits && swaps.isEmpty()) {
            retracesSinceSwap = 0;
            return;
        }
        MonitorFrame outgoing = spareFrames.isEmpty() ? new MonitorFrame() : spareFrames.pop();
        outgoing.copy(front);
        swaps.add(new Swap(waits ? SwapCommand.INTERVAL.get(command) + 1 : 0, outgoing));
    }

    void retrace() {
        hostKeepsTime = true;
        retracesSinceSwap = Math.min(retracesSinceSwap + 1, LONGEST_WAIT);
        if (!swaps.isEmpty() && swaps.getFirst().retraces() <= retracesSinceSwap) {
            completeOldest();
        }
    }

    /** Swaps that do not wait follow at once. */
    private void completeOldest() {
        do {
            spareFrames.push(swaps.removeFirst().outgoing());
        } while (!swaps.isEmpty() && swaps.getFirst().retraces() == 0);
        retracesSinceSwap = 0;
    }
}
