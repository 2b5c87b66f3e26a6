package jglide.api;

/**
 * What to open.
 *
 * @param board the board to emulate
 * @param profile whose pixels to reproduce
 * @param threads how many threads draw, the caller's included; the pixels do not depend on it
 */
public record DeviceOptions(Board board, Profile profile, int threads) {
    /** The most threads that one device may use. */
    public static final int MAX_THREADS = 64;

    /** Refuses a thread count out of range. */
    public DeviceOptions {
        if (threads < 1 || threads > MAX_THREADS) {
            throw new IllegalArgumentException("threads must be from 1 to " + MAX_THREADS + ", not " + threads);
        }
    }

    /** Returns the standard board, the {@code voodoo1} profile, and a thread for each processor up to eight. */
    public static DeviceOptions defaults() {
        int threads = Math.min(8, Runtime.getRuntime().availableProcessors());
        return new DeviceOptions(Board.STANDARD, Profile.VOODOO1, threads);
    }

    /** Returns these options with another board. */
    public DeviceOptions withBoard(Board board) {
        return new DeviceOptions(board, profile, threads);
    }

    /** Returns these options with another profile. */
    public DeviceOptions withProfile(Profile profile) {
        return new DeviceOptions(board, profile, threads);
    }

    /** Returns these options with another thread count. */
    public DeviceOptions withThreads(int threads) {
        return new DeviceOptions(board, profile, threads);
    }
}
