package jglide.tools.debugger;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import jglide.api.Board;
import jglide.traces.CallWriter;
import jglide.traces.Invocation;
import jglide.traces.TraceBuffer;
import jglide.traces.TraceException;
import jglide.traces.format.OutputFormat;
import org.jspecify.annotations.Nullable;

/**
 * A change to one call.
 *
 * @param replacement what to call in its place, or null to switch it off
 */
public record Edit(@Nullable Invocation replacement) {
    /** Switches a call off. */
    public static final Edit OFF = new Edit(null);

    static final String NAME = "the edit";

    /**
     * Reads a call as a text trace has it.
     *
     * @throws TraceException if the text is not one call
     */
    public static Edit parse(String json, Board board) throws IOException {
        String header = write(new TraceBuffer(), board).getFirst();
        TraceBuffer entries = CallFrame.read((header + " " + json).getBytes(StandardCharsets.UTF_8), NAME);
        if (entries.size() != 1 || entries.call(0) == null) {
            throw new TraceException(NAME, "give exactly one call");
        }
        return new Edit(Invocation.copyOf(entries, 0));
    }

    /** Returns a call as a line of a text trace. */
    static String toJson(Invocation invocation, Board board) throws IOException {
        return write(bufferOf(invocation), board).getLast();
    }

    static TraceBuffer bufferOf(Invocation invocation) {
        TraceBuffer entries = new TraceBuffer();
        invocation.appendTo(entries);
        return entries;
    }

    private static List<String> write(TraceBuffer entries, Board board) throws IOException {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        try (CallWriter writer = OutputFormat.JSONL.writer(text, board)) {
            writer.write(entries);
        }
        return text.toString(StandardCharsets.UTF_8).lines().toList();
    }
}
