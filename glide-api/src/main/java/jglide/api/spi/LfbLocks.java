package jglide.api.spi;

import java.util.List;
import java.util.stream.Stream;
import jglide.api.constants.LockType;
import org.jspecify.annotations.Nullable;

/**
 * The open locks on a frame buffer. Glide allows one for reading and one for writing at a time.
 *
 * @param <T> what the owner keeps about each lock
 */
public final class LfbLocks<T> {
    private @Nullable T reading, writing;

    /** Starts with no lock open. */
    public LfbLocks() {}

    /** Returns the open lock of this type, or null. */
    public @Nullable T get(LockType type) {
        return type.writes() ? writing : reading;
    }

    /** Notes that a lock has been granted. */
    public void take(LockType type, T lock) {
        set(type, lock);
    }

    /** Notes that a lock has ended. */
    public void release(LockType type) {
        set(type, null);
    }

    /** Ends both locks, as opening or closing a window does. */
    public void clear() {
        reading = null;
        writing = null;
    }

    /** Returns whether no lock is open. */
    public boolean isEmpty() {
        return reading == null && writing == null;
    }

    /** Returns the open locks, the read lock first. */
    public List<T> all() {
        return Stream.of(reading, writing).<T>flatMap(Stream::ofNullable).toList();
    }

    private void set(LockType type, @Nullable T lock) {
        if (type.writes()) {
            writing = lock;
        } else {
            reading = lock;
        }
    }
}
