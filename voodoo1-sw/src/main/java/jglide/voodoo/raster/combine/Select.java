package jglide.voodoo.raster.combine;

import jglide.voodoo.raster.batch.Batch;
import jglide.voodoo.raster.batch.Signal;
import jglide.voodoo.raster.batch.Stage;

/** Chooses between two signals by the top bit of a third. */
public final class Select extends Stage {
    public final Signal result = output();
    private final Signal choice, ifSet, ifClear;

    public Select(Signal choice, Signal ifSet, Signal ifClear) {
        super(choice, ifSet, ifClear);
        this.choice = choice;
        this.ifSet = ifSet;
        this.ifClear = ifClear;
    }

    @Override
    public void run(Batch batch) {
        char[] choices = batch.values(choice), set = batch.values(ifSet), clear = batch.values(ifClear);
        char[] out = batch.values(result);
        for (int i = 0, end = batch.lanes; i < end; i++) {
            out[i] = (char) (clear[i] + (set[i] - clear[i]) * (choices[i] >>> 15));
        }
    }
}
