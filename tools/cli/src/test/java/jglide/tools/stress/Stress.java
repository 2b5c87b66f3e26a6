package jglide.tools.stress;

import java.lang.management.ManagementFactory;

/** The sizes of the stress tests: quick, or with {@code -Djglide.stress=true} those of docs/limits.md. */
final class Stress {
    static final boolean FULL = Boolean.getBoolean("jglide.stress");

    private Stress() {}

    static int size(int quick, int full) {
        return FULL ? full : quick;
    }

    /** Prints a figure of a full run. */
    static void report(String figure) {
        if (FULL) {
            System.out.println("stress: " + figure);
        }
    }

    /** Returns the least of some readings: the first collection after a device is closed does not always free it. */
    static long liveHeapKb() {
        long least = Long.MAX_VALUE;
        for (int reading = 0; reading < 3; reading++) {
            ManagementFactory.getMemoryMXBean().gc();
            least = Math.min(
                    least,
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 10);
        }
        return least;
    }
}
