package jglide.traces.foreign.vood;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import jglide.traces.TraceException;
import jglide.traces.TraceReader;
import jglide.traces.codec.Malformed;
import jglide.traces.codec.TraceFormat;
import jglide.traces.foreign.CaptureInput;
import org.jspecify.annotations.Nullable;

/** The register streams of the SpinalVoodoo project: a file, or a folder that may also hold the card's first state. */
public final class VoodFormat implements TraceFormat {
    /** Opens the stream in a folder, which may be gzipped. */
    public interface Opener {
        /** Reads the header of a file. */
        TraceReader open(Path file) throws IOException;
    }

    private static final int MAGIC = 0x564F4F44;
    private static final String STREAM = "trace.bin", STATE = "state.bin";

    @Override
    public boolean recognises(byte[] head) {
        return head.length >= Integer.BYTES && CaptureInput.word(head, 0) == MAGIC;
    }

    @Override
    public TraceReader open(InputStream in, String name) throws IOException {
        return new VoodReader(new CaptureInput(in), name);
    }

    /** Returns whether a path is a capture's folder, or the stream in one that has a state. */
    public static boolean isFolder(Path path) {
        return Files.isDirectory(path)
                ? Files.exists(path.resolve(STREAM))
                : path.endsWith(STREAM) && Files.exists(path.resolveSibling(STATE));
    }

    /** Opens what {@link #isFolder} accepts. */
    public static TraceReader openFolder(Path path, Opener streams) throws IOException {
        Path stream = Files.isDirectory(path) ? path.resolve(STREAM) : path;
        StateFile state = state(stream.resolveSibling(STATE));
        TraceReader reader = streams.open(stream);
        if (state != null && reader instanceof VoodReader writes) {
            writes.startFrom(state);
        }
        return reader;
    }

    private static @Nullable StateFile state(Path file) throws IOException {
        if (!Files.exists(file)) {
            return null;
        }
        try (CaptureInput in = new CaptureInput(Files.newInputStream(file))) {
            try {
                return new StateFile(in);
            } catch (IOException e) {
                throw new TraceException(file.toString(), Malformed.describe(e));
            }
        }
    }
}
