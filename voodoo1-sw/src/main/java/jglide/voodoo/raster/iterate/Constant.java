package jglide.voodoo.raster.iterate;

import java.util.Arrays;
import jglide.api.register.Field;
import jglide.voodoo.raster.batch.Batch;
import jglide.voodoo.raster.batch.Rgba;
import jglide.voodoo.raster.batch.Signal;
import jglide.voodoo.raster.batch.Stage;

/** Outputs bits of a register. */
public final class Constant extends Stage {
    /** The registers. The first two may differ from one primitive of a batch to the next. */
    public enum Source {
        COLOR0,
        COLOR1,
        FOG_COLOR,
        ZA_COLOR,
        CONFIGURATION
    }

    public final Signal value = output();
    private final Source source;
    private final Field field;

    /** The field becomes the top bits of the signal. */
    public Constant(Source source, Field field) {
        this.source = source;
        this.field = field;
    }

    public static Rgba color(Source source) {
        return Rgba.of(channel -> new Constant(source, new Field(channel.shift, 8)).value);
    }

    @Override
    public void run(Batch batch) {
        char[] out = batch.values(value);
        // Neighbouring segments mostly agree, and are filled in one go.
        for (int segment = 0, start = 0; segment < batch.segments; start = batch.end(segment - 1)) {
            int register = register(batch, segment);
            do {
                segment++;
            } while (segment < batch.segments && register(batch, segment) == register);
            Arrays.fill(out, start, batch.end(segment - 1), (char) (field.get(register) << (16 - field.width())));
        }
    }

    private int register(Batch batch, int segment) {
        return switch (source) {
            case COLOR0 -> batch.primitive(segment).color0;
            case COLOR1 -> batch.primitive(segment).color1;
            case FOG_COLOR -> batch.state.fogColor;
            case ZA_COLOR -> batch.state.zaColor;
            case CONFIGURATION -> batch.state.configuration;
        };
    }
}
