package jglide.voodoo.raster.combine;

import jglide.voodoo.raster.batch.Batch;
import jglide.voodoo.raster.batch.Signal;
import jglide.voodoo.raster.batch.Stage;

/** Moves a byte between the two halves of a signal. */
public final class Shift extends Stage {
    private final Signal value, result = output();
    private final int right, left;

    private Shift(Signal value, int right, int left) {
        super(value);
        this.value = value;
        this.right = right;
        this.left = left;
    }

    /** Returns a channel as a number, which is how an alpha buffer stores it. */
    public static Signal toNumber(Signal channel) {
        return new Shift(channel, 8, 0).result;
    }

    /** Returns a number's low byte as a channel. */
    public static Signal toChannel(Signal number) {
        return new Shift(number, 0, 8).result;
    }

    @Override
    public void run(Batch batch) {
        char[] values = batch.values(value), out = batch.values(result);
        for (int i = 0; i < batch.lanes; i++) {
            out[i] = (char) (values[i] >>> right << left);
        }
    }
}
