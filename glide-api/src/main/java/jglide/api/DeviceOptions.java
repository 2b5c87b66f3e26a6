package jglide.api;

/**
 * What to open.
 *
 * @param board the board to emulate
 * @param profile whose pixels to reproduce
 * @param threads how many threads draw, the caller's included; the pixels do not depend on it
 * @param scale how many times wider and higher than the card's the picture is drawn; a program cannot tell
 */
public record DeviceOptions(Board board, Profile profile, int threads, int scale) {
    /** The most threads that one device may use. */
    public static final int MAX_THREADS = 64;

    /** The largest scale. */
    public static final int MAX_SCALE = 4;

    /** Refuses a thread count or a scale out of range. */
    public DeviceOptions {
        if (threads < 1 || threads > MAX_THREADS) {
            throw new IllegalArgumentException("threads must be from 1 to " + MAX_THREADS + ", not " + threads);
        }
        if (scale < 1 || scale > MAX_SCALE) {
            throw new IllegalArgumentException("scale must be from 1 to " + MAX_SCALE + ", not " + scale);
        }
    }

    /** Draws at the card's own size. */
    public DeviceOptions(Board board, Profile profile, int threads) {
        this(board, profile, threads, 1);
    }

    /** Returns the standard board, the {@code voodoo1} profile, a thread for each processor up to eight, and scale 1. */
    public static DeviceOptions defaults() {
        int threads = Math.min(8, Runtime.getRuntime().availableProcessors());
        return new DeviceOptions(Board.STANDARD, Profile.VOODOO1, threads);
    }

    /** Returns these options with another board. */
    public DeviceOptions withBoard(Board board) {
        return new DeviceOptions(board, profile, threads, scale);
    }

    /** Returns these options with another profile. */
    public DeviceOptions withProfile(Profile profile) {
        return new DeviceOptions(board, profile, threads, scale);
    }

    /** Returns these options with another thread count. */
    public DeviceOptions withThreads(int threads) {
        return new DeviceOptions(board, profile, threads, scale);
    }

    /** Returns these options with another scale. */
    public DeviceOptions withScale(int scale) {
        return new DeviceOptions(board, profile, threads, scale);
    }
}
