package jglide.bridge.recording;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import jglide.api.DeviceOptions;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Carries out a {@link RecordingPlan} for one program, be it a user of Glide or an emulator with a card. */
public final class Captures implements Closeable {
    /** A recorder. */
    public interface Source {
        /** Starts a trace that stands alone, before the first frame or after any. Closing the result completes it. */
        Closeable start(Path file) throws IOException;
    }

    /** A way to choose frames. */
    interface Policy {
        /** Hears that so many frames have ended, and whether the user has asked for a capture during the last. */
        void endFrame(long frames, boolean requested) throws IOException;

        /** Completes all traces. A program with no frames counts only if it has drawn. */
        void endProgram(long frames, boolean drawn) throws IOException;
    }

    private final AtomicBoolean requested = new AtomicBoolean();
    private final GroupMember member;
    private final TraceStore store;
    private final Policy policy;
    private @Nullable IOException failure;
    private long frames;
    private BooleanSupplier drawn = () -> false;

    /** Starts before the program's first call. The environment says whether {@code record} is waiting. */
    public Captures(RecordingPlan plan, DeviceOptions options, Map<String, String> environment, Source source)
            throws IOException {
        member = GroupMember.join(environment);
        store = new TraceStore(plan.trace(), options, member, source);
        policy = plan.isOnDemand() ? new OnDemand(plan, store) : new FromTheStart(plan, store);
        if (plan.isOnDemand()) {
            CaptureSignal.handle(this::request);
            member.sayIfAlone(CaptureSignal.instructions());
        }
    }

    /** Asks for a capture at the end of this frame. Any thread may call it. */
    public void request() {
        requested.set(true);
    }

    /** Must be called after each frame. A failure is logged, the program goes on, and {@link #close} throws. */
    public void endFrame() {
        frames++;
        try {
            if (failure == null) {
                boolean byRecord = member.takeRequest();
                policy.endFrame(frames, requested.getAndSet(false) || byRecord);
                member.showProgress(frames, store::bytes);
            }
        } catch (IOException e) {
            failure = e;
            LoggerFactory.getLogger(Captures.class).error("the recording stops: {}", e.getMessage());
        }
    }

    /** Sets what tells whether a program that has ended no frame was more than a probe for the hardware. */
    public void keepWithoutFramesIf(BooleanSupplier hasDrawn) {
        drawn = hasDrawn;
    }

    @Override
    public void close() throws IOException {
        try (member) {
            policy.endProgram(frames, drawn.getAsBoolean());
            if (failure != null) {
                throw failure;
            }
            member.complete();
        }
    }
}
