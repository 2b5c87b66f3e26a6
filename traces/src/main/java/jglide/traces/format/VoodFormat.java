package jglide.traces.format;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import jglide.traces.TraceReader;

/** The register streams of the SpinalVoodoo project. */
final class VoodFormat implements TraceFormat {
    /** 0x564F4F44, little-endian. */
    private static final byte[] MAGIC = {'D', 'O', 'O', 'V'};

    @Override
    public boolean recognises(byte[] head) {
        return Arrays.equals(Arrays.copyOf(head, MAGIC.length), MAGIC);
    }

    @Override
    public TraceReader open(InputStream in, String name) throws IOException {
        return new VoodReader(in, name);
    }
}
