package jglide.traces.foreign;

import java.util.LinkedHashMap;
import java.util.SequencedMap;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import jglide.traces.codec.Limits;

/** Numbers the states that a program saves. A capture knows one by its address or by its bytes. */
final class CapturedStates {
    /** In the order of their last use. */
    private final SequencedMap<Long, Integer> slots = new LinkedHashMap<>(16, 0.75f, true);

    private int lastSaved;

    /** Returns an address as it is, and a hash of anything longer. */
    static long key(CapturedArguments arguments, int index) {
        byte[] bytes = arguments.data(index);
        if (bytes == null && arguments.count(index) == 1) {
            return arguments.word(index);
        }
        if (bytes == null) {
            bytes = new byte[arguments.count(index)];
            for (int i = 0; i < bytes.length; i++) {
                bytes[i] = (byte) arguments.word(index, i);
            }
        }
        CRC32 high = new CRC32();
        CRC32C low = new CRC32C();
        high.update(bytes);
        low.update(bytes);
        return high.getValue() << Integer.SIZE | low.getValue();
    }

    /** Returns the slot to save in. When all are taken, that is the one unused for longest. */
    int save(long key) {
        Integer slot = slots.get(key);
        if (slot == null) {
            slot = slots.size() < Limits.SLOTS
                    ? slots.size()
                    : slots.pollFirstEntry().getValue();
            slots.put(key, slot);
        }
        lastSaved = slot;
        return slot;
    }

    boolean has(long key) {
        return slots.containsKey(key);
    }

    /** Returns a state's slot, or else the one saved last. */
    int find(long key) {
        return slots.getOrDefault(key, lastSaved);
    }
}
