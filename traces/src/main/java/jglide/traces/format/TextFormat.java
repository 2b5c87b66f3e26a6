package jglide.traces.format;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import jglide.traces.TraceReader;
import jglide.traces.codec.TraceFormat;

/** The text format: JSON Lines. */
final class TextFormat implements TraceFormat {
    /** What the header calls a trace of Glide calls, and one of accesses to the card. */
    static final String NAME = "glide-trace", REGISTERS_NAME = "register-trace";

    static final int VERSION = 1;

    /** The bytes of white space and byte order marks, in the encodings that the parser reads. */
    private static final String BLANK = " \t\r\n\0\u00EF\u00BB\u00BF\u00FE\u00FF";

    @Override
    public boolean recognises(byte[] head) {
        for (char next : new String(head, StandardCharsets.ISO_8859_1).toCharArray()) {
            if (BLANK.indexOf(next) < 0) {
                return next == '{';
            }
        }
        return head.length > 0;
    }

    @Override
    public TraceReader open(InputStream in, String name) throws IOException {
        TextLines lines = new TextLines(TextJson.FACTORY.createParser(in), name);
        return lines.holdsRegisters() ? new TextRegisterReader(lines) : new TextReader(lines);
    }
}
