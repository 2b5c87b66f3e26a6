package jglide.voodoo.raster;

import java.util.Arrays;
import java.util.Objects;
import jglide.api.register.Address;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Primitive;
import jglide.voodoo.raster.plan.DrawState;
import org.jspecify.annotations.Nullable;

/** The pools that hold queued drawing. They are filled from the start again whenever all drawing is done. */
final class CommandQueue {
    private static final int MAX_STATES = 256;
    private static final int WRITTEN_PIXELS = 64 * Address.LFB_ROW_PIXELS;

    final Primitive[] primitives;
    final int[] writtenPixels = new int[WRITTEN_PIXELS];
    int primitiveCount;

    /** Starts a chunk from the beginning, since the lanes that a run does not cover are read too. */
    int writtenCount = Batch.LANES;

    /** The number of the state that new primitives get. */
    int currentState;

    private final @Nullable DrawState[] states = new DrawState[MAX_STATES];

    CommandQueue(int capacity) {
        primitives = new Primitive[capacity];
        Arrays.setAll(primitives, _ -> new Primitive());
        states[0] = new DrawState();
    }

    DrawState state(int number) {
        return Objects.requireNonNull(states[number]);
    }

    boolean hasRoomForState() {
        return currentState + 1 < MAX_STATES;
    }

    DrawState nextState() {
        if (states[++currentState] == null) {
            states[currentState] = new DrawState();
        }
        return state(currentState);
    }

    /** Empties the pools of all but the current state. */
    void recycle() {
        DrawState current = state(currentState);
        states[currentState] = states[0];
        states[0] = current;
        currentState = 0;
        primitiveCount = 0;
        writtenCount = Batch.LANES;
    }
}
