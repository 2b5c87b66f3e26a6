package jglide.voodoo.raster.plan;

import static jglide.voodoo.raster.data.Batch.ZEROS;

import java.util.List;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Step;
import jglide.voodoo.raster.stage.Operation;
import org.jspecify.annotations.Nullable;

/** Collects a state's steps. Each output gets a new number at first, and a real plane once all its readers are known. */
final class StepList {
    /** Marks a value that has not been planned yet. */
    static final int UNPLANNED = -1;

    private static final int MAX_VALUES = 512;

    private final int[] lastReaders = new int[MAX_VALUES];
    private final int[] planes = new int[MAX_VALUES];
    private final int[] freePlanes = new int[Batch.PLANES];
    private Step[] steps = new Step[0];
    private int count;
    private int values;
    private int free;
    private int fbzMode, dither;

    /** Takes the marks of a plan that is being explained. */
    @Nullable
    List<Mark> marks;

    /** Says that a value, which it returns, is a unit's result. */
    int mark(Mark.Unit unit, int channel, int value) {
        if (marks != null) {
            marks.add(new Mark(unit, channel, value, count));
        }
        return value;
    }

    void begin(DrawState state) {
        steps = state.steps;
        count = 0;
        values = Batch.FIXED_PLANES;
        fbzMode = state.fbzMode;
        dither = UNPLANNED;
    }

    StepList add(Operation operation) {
        return add(operation, ZEROS, ZEROS, ZEROS, ZEROS);
    }

    StepList add(Operation operation, int input) {
        return add(operation, input, ZEROS, ZEROS, ZEROS);
    }

    StepList add(Operation operation, int first, int second) {
        return add(operation, first, second, ZEROS, ZEROS);
    }

    StepList add(Operation operation, int first, int second, int third) {
        return add(operation, first, second, third, ZEROS);
    }

    StepList add(Operation operation, int first, int second, int third, int fourth) {
        Step step = steps[count];
        step.stage = operation.index();
        step.inputs[0] = first;
        step.inputs[1] = second;
        step.inputs[2] = third;
        step.inputs[3] = fourth;
        for (int input : step.inputs) {
            lastReaders[input] = count;
        }
        step.outputCount = operation.outputs();
        for (int i = 0; i < step.outputCount; i++) {
            lastReaders[values] = UNPLANNED;
            step.outputs[i] = values++;
        }
        count++;
        return this;
    }

    /** Gives the last step its settings, and returns its first output; any others have the numbers that follow. */
    int with(int first, int second, int third, int fourth) {
        Step step = steps[count - 1];
        step.settings[0] = first;
        step.settings[1] = second;
        step.settings[2] = third;
        step.settings[3] = fourth;
        return step.outputs[0];
    }

    int with(int first, int second) {
        return with(first, second, 0, 0);
    }

    int with(int setting) {
        return with(setting, 0, 0, 0);
    }

    int output() {
        return with(0);
    }

    /** Like {@link #with}, for a stage that works in its outputs after the first, which must therefore be real planes. */
    int withRoom(int setting) {
        Step step = steps[count - 1];
        for (int i = 1; i < step.outputCount; i++) {
            lastReaders[step.outputs[i]] = count - 1;
        }
        return with(setting);
    }

    int constant(int value) {
        return value == 0 ? ZEROS : add(Operation.CONSTANT).with(value);
    }

    /** Returns the dither values; not before the depth test. */
    int dither() {
        if (dither == UNPLANNED) {
            dither = add(Operation.DITHER_VALUES).with(fbzMode);
        }
        return dither;
    }

    /** Assigns planes, the one freed last first, so that a batch's working set stays in the first-level cache. */
    void end(DrawState state) {
        state.stepCount = count;
        free = 0;
        for (int plane = Batch.FIRST_CONSTANT - 1; plane >= Batch.FIXED_PLANES; plane--) {
            freePlanes[free++] = plane;
        }
        for (int index = 0, constants = Batch.FIRST_CONSTANT; index < count; index++) {
            Step step = steps[index];
            for (int i = 0; i < step.outputCount; i++) {
                int value = step.outputs[i];
                if (step.stage == Operation.CONSTANT.index()) {
                    planes[value] = constants++;
                    lastReaders[value] = UNPLANNED;
                } else {
                    planes[value] = lastReaders[value] == UNPLANNED ? Batch.DISCARDED : freePlanes[--free];
                }
            }
            for (int i = 0; i < Step.MAX_INPUTS; i++) {
                step.inputs[i] = use(step.inputs[i], index);
            }
            for (int i = 0; i < step.outputCount; i++) {
                step.outputs[i] = use(step.outputs[i], index);
            }
        }
    }

    private int use(int value, int stepIndex) {
        if (value < Batch.FIXED_PLANES) {
            return value;
        }
        if (lastReaders[value] == stepIndex) {
            lastReaders[value] = UNPLANNED;
            freePlanes[free++] = planes[value];
        }
        return planes[value];
    }
}
