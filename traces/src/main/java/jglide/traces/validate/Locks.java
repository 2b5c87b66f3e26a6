package jglide.traces.validate;

import jglide.api.constants.LockType;
import jglide.api.spi.LfbLocks;
import jglide.traces.Call;

/** The rules for locks on the frame buffer. */
final class Locks {
    /** A lock, and the number of the call that took it. */
    private record Lock(LockType type, long callNumber) {}

    private final LfbLocks<Lock> open = new LfbLocks<>();
    private final Findings findings;

    Locks(Findings findings) {
        this.findings = findings;
    }

    void lock(LockType type, boolean granted) {
        requireReleased(type);
        if (granted) {
            open.take(type, new Lock(type, findings.callNumber()));
        }
    }

    void unlock(LockType type) {
        requireHeld(type);
        open.release(type);
    }

    void requireReleased() {
        requireReleased(LockType.GR_LFB_READ_ONLY);
        requireReleased(LockType.GR_LFB_WRITE_ONLY);
    }

    void requireHeld(LockType type) {
        if (open.get(type) == null) {
            findings.report(Misuse.UNMATCHED_LOCK, "no " + name(type) + " is open");
        }
    }

    /** Blames the calls whose locks are still open, since none can release them now. */
    void end() {
        for (Lock lock : open.all()) {
            String detail = "this " + name(lock.type) + " is never unlocked";
            findings.report(new Finding(Misuse.UNMATCHED_LOCK, lock.callNumber, Call.grLfbLock, detail));
        }
        open.clear();
    }

    private void requireReleased(LockType type) {
        Lock lock = open.get(type);
        if (lock != null) {
            findings.report(
                    Misuse.UNMATCHED_LOCK, "the " + name(type) + " of call " + lock.callNumber + " is still open");
        }
    }

    private static String name(LockType type) {
        return type.writes() ? "write lock" : "read lock";
    }
}
