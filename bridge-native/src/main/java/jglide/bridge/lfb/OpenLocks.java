package jglide.bridge.lfb;

import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import jglide.api.Glide;
import jglide.api.constants.Origin;
import jglide.traces.Call;
import org.jspecify.annotations.Nullable;

/** The program's locks. Reading a region takes a lock of its own and resets the origin, so they step aside for that. */
final class OpenLocks {
    /**
     * A write lock overrides the mode, for no depth bias and its own origin, and puts its constants in the place of the
     * bias. These calls undo either.
     */
    private static final Set<Call> UNDO_BOTH = EnumSet.of(Call.grGlideSetState, Call.grLfbUnlock),
            UNDO_DEPTH = EnumSet.of(Call.grDepthBiasLevel, Call.grBufferClear),
            UNDO_MODE =
                    EnumSet.of(
                            Call.grAADrawTriangle,
                            Call.guAADrawTriangleWithClip,
                            Call.grChromakeyMode,
                            Call.grColorMask,
                            Call.grDepthBufferFunction,
                            Call.grDepthBufferMode,
                            Call.grDepthMask,
                            Call.grDisableAllEffects,
                            Call.grDitherMode,
                            Call.grRenderBuffer,
                            Call.grSstOrigin);

    @Nullable
    Lock reading, writing;
    private boolean modeUndone, turned;

    void add(Lock lock) {
        turn(lock.origin());
        if (Pixels.isWrite(lock.type())) {
            writing = lock;
            modeUndone = false;
        } else {
            reading = lock;
        }
    }

    /** Follows a call, and returns whether it has given a lock the other origin. */
    boolean note(Call call, StoreModes modes) {
        boolean hadRegion =
                call == Call.grLfbReadRegion ? reading == null : call == Call.grLfbWriteRegion && writing == null;
        if (hadRegion) {
            turn(Origin.GR_ORIGIN_UPPER_LEFT);
        }
        modeUndone |= hadRegion || UNDO_BOTH.contains(call) || UNDO_MODE.contains(call);
        if (writing != null && (hadRegion || UNDO_BOTH.contains(call) || UNDO_DEPTH.contains(call))) {
            writing = writing.withConstants(0, modes.depthBias);
        }
        if (writing != null && modeUndone && writing.pixelPipeline()) {
            writing = turn(writing, modes.origin);
        }
        boolean wasTurned = turned;
        turned = false;
        return wasTurned;
    }

    /** But for the pixel pipeline's, the chip has one origin, which is that of the latest lock or region. */
    private void turn(Origin origin) {
        if (reading != null) {
            reading = turn(reading, origin);
        }
        if (writing != null && !writing.pixelPipeline()) {
            writing = turn(writing, origin);
        }
    }

    private Lock turn(Lock lock, Origin origin) {
        turned |= !lock.origin().equals(origin);
        return lock.from(origin);
    }

    /** Runs something with no lock open, and leaves the device as it found it. */
    void stepAside(Glide device, StoreModes modes, Runnable reader) {
        List<Lock> open = Stream.of(writing, reading).filter(Objects::nonNull).toList();
        open.forEach(lock -> lock.release(device));
        reader.run();
        open.forEach(lock -> lock.retake(device));
        device.grLfbConstantAlpha(modes.constantAlpha);
        device.grLfbConstantDepth(modes.constantDepth);
        if (writing != null && modeUndone) {
            device.grDitherMode(modes.dither);
        }
    }
}
