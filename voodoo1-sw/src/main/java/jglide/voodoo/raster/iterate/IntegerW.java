package jglide.voodoo.raster.iterate;

import jglide.voodoo.raster.batch.Batch;
import jglide.voodoo.raster.batch.Signal;
import jglide.voodoo.raster.batch.Stage;
import jglide.voodoo.raster.primitive.Plane;

/** Iterates the integer part of 1/W to a channel. */
public final class IntegerW extends Stage {
    public final Signal value = output();

    @Override
    public void run(Batch batch) {
        char[] out = batch.values(value);
        for (int segment = 0, i = 0; segment < batch.segments; segment++) {
            Plane w = batch.primitive(segment).w;
            for (int end = batch.end(segment); i < end; i++) {
                out[i] = (char) (Iterate.narrow((short) (w.at(batch.position(i)) >> 32), 8) << 8);
            }
        }
    }
}
