package jglide.voodoo.raster;

/**
 * Decides whether other threads help with small primitives. Handing one to another core can take longer than drawing it:
 * about four times as long between cores that share no cache as between those that do. So it times both ways, on queues
 * that small primitives have filled, and keeps to the quicker. Large primitives are always shared.
 */
final class WorkSharing {
    /** Alone, a thread does best with a queue that stays in its cache; together, with few waits. */
    static final int QUEUE_ALONE = 1024, QUEUE_SHARED = 4096;

    /** The area of a small primitive's bounds, on average. */
    private static final int SMALL = 100;

    /** A trial takes the best of so many queues, since the program also does other things between its calls. */
    private static final int QUEUES_PER_TRIAL = 6;

    /** One trial in so many goes to the slower way, since the system may have moved the threads. */
    private static final int TRIALS_PER_CHECK = 32;

    private boolean sharesSmall = true;
    private long lastFinish;
    private int queues;

    /** Nanoseconds for a primitive: the least in this trial, and in the last trial of each way. */
    private long least = Long.MAX_VALUE, shared, alone;

    /** Takes the number of queued primitives, and the area of their bounds. */
    boolean shares(int primitives, long pixels) {
        return sharesSmall || !areSmall(primitives, pixels);
    }

    /** Takes the same for a queue that has just been drawn. */
    void finished(int primitives, long pixels, long now) {
        long nanos = now - lastFinish;
        lastFinish = now;
        if (primitives < QUEUE_ALONE || !areSmall(primitives, pixels)) {
            return;
        }
        least = Math.min(least, nanos / primitives);
        if (++queues % QUEUES_PER_TRIAL == 0) {
            shared = sharesSmall ? least : shared;
            alone = sharesSmall ? alone : least;
            least = Long.MAX_VALUE;
            boolean isCheck = queues / QUEUES_PER_TRIAL % TRIALS_PER_CHECK == 0;
            sharesSmall = (shared <= alone) != isCheck;
        }
    }

    private static boolean areSmall(int primitives, long pixels) {
        return pixels < (long) SMALL * primitives;
    }
}
