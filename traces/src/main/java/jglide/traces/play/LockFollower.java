package jglide.traces.play;

import java.util.List;
import jglide.api.constants.LockType;
import jglide.api.declaration.Effect;
import jglide.api.spi.LfbLocks;
import jglide.traces.Call;
import jglide.traces.Invocation;
import org.jspecify.annotations.Nullable;

/** Knows which locks a trace's calls have left open, and keeps the {@code grLfbLock} call of each. */
public final class LockFollower {
    private final LfbLocks<Invocation> open = new LfbLocks<>();

    /** Starts with no lock open. */
    public LockFollower() {}

    /** Returns whether a call can change the locks. */
    public static boolean follows(Call call) {
        return call.does(Effect.LOCK_OR_UNLOCK) || call.does(Effect.OPEN_OR_CLOSE);
    }

    /** Takes note of a call that has succeeded. */
    public void follow(Invocation call) {
        switch (call.call()) {
            case grLfbLock -> open.take(new LockType(call.word("type")), call);
            case grLfbUnlock -> open.release(new LockType(call.word("type")));
            case grSstWinOpen, grSstWinClose, grGlideShutdown -> open.clear();
            default -> {}
        }
    }

    /** Returns whether no lock is open. */
    public boolean isEmpty() {
        return open.isEmpty();
    }

    /** Returns the call that took the write lock, or null. */
    public @Nullable Invocation writing() {
        return open.get(LockType.GR_LFB_WRITE_ONLY);
    }

    /** Returns the calls that took the open locks. */
    public List<Invocation> all() {
        return open.all();
    }
}
