package jglide.tools.debugger;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import jglide.api.GlideState;

/**
 * The program's {@code GrState} variables, by slot. A trace may have 65,536 of them, so they lie in pages that a
 * snapshot shares until one is written.
 */
final class PagedStates {
    private static final int SLOTS_PER_PAGE = 64;

    private final List<byte[]> pages = new ArrayList<>();

    /** The pages that no snapshot holds. */
    private final BitSet writable = new BitSet();

    GlideState get(int slot) {
        GlideState state = new GlideState();
        System.arraycopy(pageOf(slot), offsetOf(slot), state.bytes(), 0, GlideState.BYTES);
        return state;
    }

    void put(int slot, GlideState state) {
        byte[] page = pageOf(slot);
        if (!writable.get(slot / SLOTS_PER_PAGE)) {
            page = page.clone();
            pages.set(slot / SLOTS_PER_PAGE, page);
            writable.set(slot / SLOTS_PER_PAGE);
        }
        System.arraycopy(state.bytes(), 0, page, offsetOf(slot), GlideState.BYTES);
    }

    /** Returns pages that will not change. */
    List<byte[]> snapshot() {
        writable.clear();
        return List.copyOf(pages);
    }

    void restore(List<byte[]> snapshot) {
        writable.clear();
        pages.clear();
        pages.addAll(snapshot);
    }

    private byte[] pageOf(int slot) {
        while (pages.size() <= slot / SLOTS_PER_PAGE) {
            pages.add(new byte[SLOTS_PER_PAGE * GlideState.BYTES]);
        }
        return pages.get(slot / SLOTS_PER_PAGE);
    }

    private static int offsetOf(int slot) {
        return slot % SLOTS_PER_PAGE * GlideState.BYTES;
    }
}
