package jglide.voodoo.inspect;

import java.util.HashMap;
import java.util.Map;
import jglide.voodoo.raster.batch.Batch;
import jglide.voodoo.raster.batch.Rgba;
import jglide.voodoo.raster.batch.Signal;
import jglide.voodoo.raster.batch.Stage;

/** The value that each signal has had in the lane of one pixel. */
final class SignalValues {
    private final Map<Signal, Integer> values = new HashMap<>(Map.of(Signal.ZERO, 0, Signal.FULL, 0xFF00));

    /** Notes the outputs of a stage that has just run. */
    void note(Stage stage, Batch batch, int lane) {
        for (Signal output : stage.outputs()) {
            if (output.isUsed()) {
                values.put(output, (int) batch.values(output)[lane]);
            }
        }
    }

    /** Returns a signal's 16 bits, or -1 if no stage has computed it. */
    int of(Signal signal) {
        return values.getOrDefault(signal, -1);
    }

    /** Returns a signal that is a channel, or -1. */
    int channel(Signal signal) {
        return of(signal) >> 8;
    }

    int[] channels(Rgba color) {
        return new int[] {channel(color.red()), channel(color.green()), channel(color.blue()), channel(color.alpha())};
    }
}
