package jglide.voodoo.raster;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class WorkSharingTest {
    private static final int PRIMITIVES = WorkSharing.QUEUE_ALONE, SMALL = 10 * PRIMITIVES, QUEUES = 1000;

    private final WorkSharing sharing = new WorkSharing();
    private long now;

    @Test
    void smallPrimitivesGoTheQuickerWayAsThatChanges() {
        assertThat(sharedQueues(50, 100)).isGreaterThan(QUEUES * 9 / 10);
        assertThat(sharedQueues(200, 100)).isLessThan(QUEUES / 10);
        assertThat(sharedQueues(50, 100)).isGreaterThan(QUEUES * 7 / 10);
    }

    @Test
    void largePrimitivesAreAlwaysShared() {
        sharedQueues(200, 100);
        assertThat(sharing.shares(PRIMITIVES, SMALL)).isFalse();
        assertThat(sharing.shares(PRIMITIVES, 100 * SMALL)).isTrue();
    }

    /** Takes what a primitive costs each way, and returns how many queues of small ones were shared. */
    private int sharedQueues(long sharedNanos, long aloneNanos) {
        int shared = 0;
        for (int i = 0; i < QUEUES; i++) {
            boolean shares = sharing.shares(PRIMITIVES, SMALL);
            now += PRIMITIVES * (shares ? sharedNanos : aloneNanos);
            sharing.finished(PRIMITIVES, SMALL, now);
            shared += shares ? 1 : 0;
        }
        return shared;
    }
}
