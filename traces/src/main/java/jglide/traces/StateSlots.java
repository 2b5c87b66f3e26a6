package jglide.traces;

import java.util.LinkedHashMap;
import java.util.SequencedMap;
import jglide.api.GlideState;
import jglide.traces.codec.Limits;

/**
 * Numbers the objects in which a program saves its state. One that makes a new object for each save would run out of
 * numbers, so then the object that has gone unused for longest gives up its own.
 */
final class StateSlots {
    /** Trimming needs the last slot. */
    private static final int MOST = Limits.SLOTS - 1;

    private final SequencedMap<GlideState, Integer> numbers = new LinkedHashMap<>(16, 0.75f, true);

    int saved(GlideState state) {
        Integer number = numbers.get(state);
        if (number == null) {
            number = numbers.size() < MOST
                    ? numbers.size()
                    : numbers.pollFirstEntry().getValue();
            numbers.put(state, number);
        }
        return number;
    }

    /** A state that may have lost its number gets one past the limit, which no writer accepts. */
    int restored(GlideState state) {
        return numbers.size() < MOST || numbers.containsKey(state) ? saved(state) : Limits.SLOTS;
    }
}
