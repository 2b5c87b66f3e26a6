package jglide.voodoo.raster.plan;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jglide.voodoo.raster.batch.Signal;
import jglide.voodoo.raster.batch.Stage;

/** Puts stages in order, each after those whose outputs it reads, and gives the signals their slots. */
final class Schedule {
    private final List<Stage> stages = new ArrayList<>();

    /** The stages whose outputs are there to be read. */
    private final Set<Stage> done = new HashSet<>();

    /** Adds a stage, after whatever it still needs. */
    void add(Stage stage) {
        if (done.add(stage)) {
            for (Signal input : stage.inputs()) {
                Stage source = input.source();
                if (source != null) {
                    add(source);
                }
            }
            stages.add(stage);
        }
    }

    /** Notes that the lanes have moved, so that a signal which is read again must be computed again. */
    void forgetSignals() {
        done.clear();
    }

    boolean has(Stage stage) {
        return stages.contains(stage);
    }

    /** Returns the stages. The slot that was freed last is reused first, since it is likeliest to be in the cache. */
    List<Stage> finish() {
        Map<Signal, Integer> lastReaders = new HashMap<>();
        for (int i = 0; i < stages.size(); i++) {
            for (Signal input : stages.get(i).inputs()) {
                lastReaders.put(input, i);
            }
        }
        Deque<Integer> free = new ArrayDeque<>();
        for (int i = 0, fresh = Signal.FIRST_FREE_SLOT; i < stages.size(); i++) {
            for (Signal output : stages.get(i).outputs()) {
                if (lastReaders.containsKey(output) && !output.isUsed()) {
                    output.assign(free.isEmpty() ? fresh++ : free.pop());
                }
            }
            for (Signal input : stages.get(i).inputs()) {
                if (input.source() != null && lastReaders.remove(input, i)) {
                    free.push(input.slot());
                }
            }
        }
        return stages;
    }
}
