package jglide.voodoo.raster.iterate;

import jglide.voodoo.raster.batch.Batch;
import jglide.voodoo.raster.batch.Channel;
import jglide.voodoo.raster.batch.Signal;
import jglide.voodoo.raster.batch.Stage;
import jglide.voodoo.raster.primitive.Position;

/** Outputs a channel of the colour that the program wrote to the linear frame buffer. */
public final class LfbColor extends Stage {
    public final Signal value = output();
    private final Channel channel;

    public LfbColor(Channel channel) {
        this.channel = channel;
    }

    @Override
    public void run(Batch batch) {
        char[] out = batch.values(value);
        int shift = channel.shift;
        for (int segment = 0, i = 0; segment < batch.segments; segment++) {
            int columnZero = batch.primitive(segment).lfbIndex;
            for (int end = batch.end(segment); i < end; i += 2) {
                int index = columnZero + Position.x(batch.pairPositions[i >> 1]);
                out[i] = (char) (batch.lfbColors[index] >> shift << 8);
                out[i + 1] = (char) (batch.lfbColors[index + 1] >> shift << 8);
            }
        }
    }
}
