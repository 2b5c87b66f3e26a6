package jglide.traces.foreign.vglc;

import java.io.IOException;
import java.io.InputStream;
import jglide.traces.TraceReader;
import jglide.traces.codec.TraceFormat;
import jglide.traces.foreign.CaptureInput;

/** The captures of VCThunder's Glide library. */
public final class VglcFormat implements TraceFormat {
    /** "VGLC". */
    private static final int MAGIC = 0x434C4756;

    @Override
    public boolean recognises(byte[] head) {
        return head.length >= Integer.BYTES && CaptureInput.word(head, 0) == MAGIC;
    }

    @Override
    public TraceReader open(InputStream in, String name) throws IOException {
        return new VglcReader(new CaptureInput(in), name);
    }
}
