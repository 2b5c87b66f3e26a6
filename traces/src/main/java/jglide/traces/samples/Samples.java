package jglide.traces.samples;

import java.io.InputStream;
import java.util.Objects;

/** The bundled traces, as streams for {@link jglide.traces.format.TraceFiles#open(InputStream, String)}. */
public final class Samples {
    private Samples() {}

    /** Returns 24 frames of a flight over textured, fogged terrain, with their checksums under both profiles. */
    public static InputStream terrain() {
        return Objects.requireNonNull(Samples.class.getResourceAsStream("terrain.jsonl.gz"));
    }
}
