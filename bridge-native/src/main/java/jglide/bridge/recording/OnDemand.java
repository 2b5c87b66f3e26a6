package jglide.bridge.recording;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import jglide.traces.Selection;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * Keeps the frames around each request. To have the last frames at any time, it starts a new take now and then, and
 * drops the one before as soon as the new one is long enough. Frames are cut out of a take while the program goes on.
 */
final class OnDemand implements Captures.Policy {
    /** Starting a take costs as much as a few frames. */
    private static final int LEAST_FRAMES_BETWEEN_TAKES = 120;

    /** Frames of the program, from the first up to the end, that a take is to give. */
    private record Capture(Take take, long first, long end) {}

    private interface Job {
        void run() throws IOException;
    }

    private final RecordingPlan plan;
    private final TraceStore store;

    /** From the oldest. */
    private final List<Take> takes = new ArrayList<>();

    /** One thread, so that a take is deleted only after the cuts from it. */
    private final ExecutorService background = Executors.newSingleThreadExecutor();

    private @Nullable Capture capture;
    private volatile @Nullable IOException failure;

    OnDemand(RecordingPlan plan, TraceStore store) throws IOException {
        this.plan = plan;
        this.store = store;
        if (plan.last() > 0) {
            takes.add(store.startTemporary(0));
        }
    }

    @Override
    public void endFrame(long frames, boolean requested) throws IOException {
        if (requested && capture == null) {
            if (takes.isEmpty()) {
                takes.add(store.startTemporary(frames));
            }
            capture = ending(frames, frames + plan.next());
        }
        if (capture != null && frames >= capture.end) {
            cut(capture);
            capture = null;
        }
        if (capture != null || takes.isEmpty()) {
            return;
        }
        long newest = frames - takes.getLast().firstFrame();
        if (plan.last() == 0 || takes.size() > 1 && newest >= plan.last()) {
            drop(takes.removeFirst());
        }
        if (plan.last() > 0 && newest >= Math.max(plan.last(), LEAST_FRAMES_BETWEEN_TAKES)) {
            takes.add(store.startTemporary(frames));
        }
    }

    /** The calls of a frame that the program did not finish are kept too, since they may be why it ended. */
    @Override
    public void endProgram(long frames, boolean drawn) throws IOException {
        try (background) {
            for (Take take : takes) {
                take.stop();
            }
            Capture last = capture != null || takes.isEmpty() ? capture : ending(frames, frames);
            if (last != null && last.first < frames) {
                cut(new Capture(last.take, last.first, Long.MAX_VALUE));
            }
            for (Take take : takes) {
                drop(take);
            }
        }
        if (failure != null) {
            throw failure;
        }
    }

    private Capture ending(long requestedAt, long end) {
        Take take = takes.getFirst();
        return new Capture(take, Math.max(take.firstFrame(), requestedAt - plan.last()), end);
    }

    private void cut(Capture frames) {
        long offset = frames.take.firstFrame();
        String last = frames.end == Long.MAX_VALUE ? "" : Long.toString(frames.end - 1 - offset);
        inBackground(() -> store.cut(frames.take, Selection.parse((frames.first - offset) + "-" + last)));
    }

    private void drop(Take take) throws IOException {
        take.stop();
        inBackground(() -> store.discard(take));
    }

    private void inBackground(Job job) {
        background.execute(() -> {
            try {
                job.run();
            } catch (IOException e) {
                failure = e;
                LoggerFactory.getLogger(OnDemand.class).error("a capture failed: {}", e.getMessage());
            }
        });
    }
}
