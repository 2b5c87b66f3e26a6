package jglide.bridge;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.SequencedMap;
import java.util.SequencedSet;
import jglide.api.Glide;
import jglide.api.GlideState;
import jglide.traces.ForwardingGlide;
import org.slf4j.LoggerFactory;

/**
 * Gives each state that a program saves one object, by which a recorder knows it. A program may copy a state, and
 * DOSBox-X passes all through one variable, so a state is found by its contents. Once its variable has been
 * overwritten, its object may go to a new state.
 */
final class StateVariables extends ForwardingGlide {
    /** The first states are never given up, since programs prepare their modes when they start. */
    static final int KEPT_FOR_GOOD = 1024;

    static final int MOST_OVERWRITTEN = 3072;

    /** With the two above, fewer than a trace has slots. */
    private static final int MOST_VARIABLES = 60_000;

    private static final class Saved {
        final GlideState slot = new GlideState();
        ByteBuffer contents = ByteBuffer.allocate(0);
        int holders;
    }

    private final Glide device;
    private final Map<ByteBuffer, Saved> byContents = new HashMap<>();
    private final SequencedMap<Integer, Saved> variables = new LinkedHashMap<>();

    /** From the one that has gone unused for longest. */
    private final SequencedSet<Saved> overwritten = new LinkedHashSet<>();

    private int variable;
    private boolean forgotten, warned;

    /** Decorates a target, behind which the device lies. */
    StateVariables(Glide target, Glide device) {
        super(target);
        this.device = device;
    }

    /** Says which variable the next state is saved to. */
    void saveNextTo(int variable) {
        this.variable = variable;
    }

    @Override
    public void grGlideGetState(GlideState slot) {
        device.grGlideGetState(slot);
        ByteBuffer contents = ByteBuffer.wrap(slot.bytes().clone());
        Saved saved = byContents.get(contents);
        if (saved == null) {
            saved = unused();
            saved.contents = contents;
            byContents.put(contents, saved);
        }
        saved.holders++;
        overwritten.remove(saved);
        Saved before = variables.putLast(variable, saved);
        if (variables.size() > MOST_VARIABLES) {
            before = variables.pollFirstEntry().getValue();
        }
        if (before != null && --before.holders == 0) {
            overwritten.add(before);
        }
        super.grGlideGetState(saved.slot);
    }

    private Saved unused() {
        if (overwritten.size() >= MOST_OVERWRITTEN) {
            forgotten = true;
            Saved oldest = overwritten.removeFirst();
            byContents.remove(oldest.contents);
            return oldest;
        }
        Saved fresh = new Saved();
        fresh.holders = byContents.size() < KEPT_FOR_GOOD ? 1 : 0;
        return fresh;
    }

    @Override
    public void grGlideSetState(GlideState slot) {
        Saved saved = byContents.get(ByteBuffer.wrap(slot.bytes()));
        if (saved == null && forgotten && !warned) {
            warned = true;
            LoggerFactory.getLogger(StateVariables.class)
                    .warn("the program has restored a copy of a state from long ago, which a recording cannot follow");
        } else if (saved != null && saved.holders == 0) {
            overwritten.addLast(saved);
        }
        super.grGlideSetState(saved == null ? slot : saved.slot);
    }
}
