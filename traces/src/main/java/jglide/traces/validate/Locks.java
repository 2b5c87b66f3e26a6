package jglide.traces.validate;

import jglide.api.constants.LockType;
import jglide.traces.Call;

/** Follows the read lock and the write lock of the frame buffer. */
final class Locks {
    private static final long NONE = -1;
    private static final int READ = 0, WRITE = 1;
    private static final String[] NAMES = {"read", "write"};

    /** The number of the call that took each lock. */
    private final long[] takenBy = {NONE, NONE};

    private final Findings findings;

    Locks(Findings findings) {
        this.findings = findings;
    }

    void lock(LockType type, boolean granted) {
        int lock = type.value() & WRITE;
        requireReleased(lock);
        if (granted) {
            takenBy[lock] = findings.callNumber();
        }
    }

    void unlock(LockType type) {
        int lock = type.value() & WRITE;
        requireHeld(lock);
        takenBy[lock] = NONE;
    }

    void store() {
        requireHeld(WRITE);
    }

    void load() {
        requireHeld(READ);
    }

    void requireReleased() {
        requireReleased(READ);
        requireReleased(WRITE);
    }

    /** Blames the calls whose locks are still open, since none can release them now. */
    void end() {
        for (int lock = READ; lock <= WRITE; lock++) {
            if (takenBy[lock] != NONE) {
                String detail = "this " + NAMES[lock] + " lock is never unlocked";
                findings.report(new Finding(Misuse.UNMATCHED_LOCK, takenBy[lock], Call.grLfbLock, detail));
                takenBy[lock] = NONE;
            }
        }
    }

    private void requireReleased(int lock) {
        if (takenBy[lock] != NONE && findings.wants(Misuse.UNMATCHED_LOCK)) {
            findings.report(
                    Misuse.UNMATCHED_LOCK, "the " + NAMES[lock] + " lock of call " + takenBy[lock] + " is still open");
        }
    }

    private void requireHeld(int lock) {
        if (takenBy[lock] == NONE) {
            findings.report(Misuse.UNMATCHED_LOCK, "no " + NAMES[lock] + " lock is open");
        }
    }
}
