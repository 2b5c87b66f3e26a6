package jglide.traces.codec;

import java.io.IOException;
import java.io.InputStream;
import jglide.traces.TraceReader;

/** A way to store a trace, which {@code TraceFiles} recognises by content. */
public interface TraceFormat {
    /** Why a file of no known format is refused. */
    String UNKNOWN =
            "this is not a Glide trace or register stream; a text trace has one JSON object on each line, from the first";

    /** Returns the message that refuses an archive or a compression. */
    static String packed(String format) {
        return "this file is packed with " + format + "; unpack it first, since jglide undoes only gzip";
    }

    /** Returns whether a stream with these first bytes, after any gzip is undone, is in this format. */
    boolean recognises(byte[] head);

    /** Reads the header of a stream that starts at those bytes. Closing the reader closes the stream. */
    TraceReader open(InputStream in, String name) throws IOException;
}
