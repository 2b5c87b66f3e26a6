package jglide.voodoo.raster;

import java.util.Arrays;
import jglide.api.register.Address;
import jglide.voodoo.raster.batch.Batch;
import jglide.voodoo.raster.plan.Pipelines;
import jglide.voodoo.raster.primitive.DrawState;
import jglide.voodoo.raster.primitive.Primitive;
import org.jspecify.annotations.Nullable;

/** The pools that hold queued drawing. They are filled from the start again whenever all drawing is done. */
final class CommandQueue {
    private static final int MAX_STATES = 256;

    /** A state, its partner for the scaled picture, and the pipelines for their mode. */
    static final class Entry {
        final DrawState state = new DrawState(), scaledState = new DrawState();

        /** Null for a fill. */
        @Nullable
        Pipelines pipelines;
    }

    final Primitive[] primitives;

    /** The partner of each primitive in the scaled picture, if there is one. */
    final Primitive[] scaledPrimitives;

    /** The colours written to the linear frame buffer. The lanes around a run are read too, so there is room at each end. */
    final int[] lfbColors = new int[64 * Address.LFB_ROW_PIXELS];

    int primitiveCount, lfbCount = Batch.MAX_VECTOR_LANES;

    /** The number of the state that new primitives get. */
    int currentState;

    private final Entry[] states = new Entry[MAX_STATES];

    CommandQueue(int capacity, boolean scales) {
        primitives = new Primitive[capacity];
        Arrays.setAll(primitives, _ -> new Primitive());
        scaledPrimitives = new Primitive[scales ? capacity : 0];
        Arrays.setAll(scaledPrimitives, i -> new Primitive(primitives[i]));
        Arrays.setAll(states, _ -> new Entry());
    }

    Entry state(int number) {
        return states[number];
    }

    boolean hasRoomForState() {
        return currentState + 1 < MAX_STATES;
    }

    /** Empties the pools of all but the current state. */
    void recycle() {
        Entry current = states[currentState];
        states[currentState] = states[0];
        states[0] = current;
        currentState = 0;
        primitiveCount = 0;
        lfbCount = Batch.MAX_VECTOR_LANES;
    }
}
