package jglide.traces.format;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.zip.GZIPInputStream;
import jglide.traces.TraceException;
import jglide.traces.TracePosition;
import jglide.traces.TraceReader;
import jglide.traces.codec.Malformed;
import jglide.traces.codec.TraceFormat;
import jglide.traces.foreign.apitrace.ApitraceFormat;
import jglide.traces.foreign.vglc.VglcFormat;
import jglide.traces.foreign.vood.VoodFormat;

/** Opens traces of every format, gzipped or not. Their content tells the format, whatever their names say. */
public final class TraceFiles {
    private static final List<TraceFormat> FORMATS = List.of(
            new BinaryFormat(),
            new VoodFormat(),
            new VglcFormat(),
            new TextFormat(),
            ApitraceFormat.SNAPPY,
            ApitraceFormat.PLAIN,
            ApitraceFormat.ZSTD,
            ApitraceFormat.BROTLI);
    private static final int HEAD_BYTES = 64, BUFFER_BYTES = 1 << 16;

    private TraceFiles() {}

    /** Returns whether a trace is more than the one file: a register stream's folder, which only its path can open. */
    public static boolean isFolder(Path trace) {
        return VoodFormat.isFolder(trace);
    }

    /** Opens a file or {@linkplain #isFolder a folder}, and reads its header. */
    public static TraceReader open(Path file) throws IOException {
        return isFolder(file) ? VoodFormat.openFolder(file, TraceFiles::openFile) : openFile(file);
    }

    /**
     * Opens a file at the last place that its index lists and that a test accepts, or else at its start. {@link
     * TraceReader#start} tells which.
     */
    public static TraceReader open(Path file, Predicate<TracePosition> earlyEnough) throws IOException {
        TraceReader reader = open(file);
        if (reader instanceof BinaryReader binary && Files.isRegularFile(file)) {
            try {
                BinaryIndex.seek(file, binary, earlyEnough);
            } catch (IOException e) {
                reader.close();
                throw new TraceException(file.toString(), "index: " + Malformed.describe(e));
            }
        }
        return reader;
    }

    /**
     * Reads the header of a stream, which is closed with the reader or if that fails.
     *
     * @param name what messages call the trace
     */
    public static TraceReader open(InputStream stream, String name) throws IOException {
        InputStream in = new BufferedInputStream(stream);
        try {
            byte[] head = peek(in);
            if (head.length >= 2 && (head[0] & 0xFF | (head[1] & 0xFF) << 8) == GZIPInputStream.GZIP_MAGIC) {
                in = new BufferedInputStream(new GZIPInputStream(in, BUFFER_BYTES) {
                    // Keeps the buffer from reading on, and losing what it has if the file is cut off.
                    @Override
                    public int available() {
                        return 0;
                    }
                });
                head = peek(in);
            }
            PackedFormat.refuse(head, name);
            for (TraceFormat format : FORMATS) {
                if (format.recognises(head)) {
                    return format.open(in, name);
                }
            }
            throw new TraceException(name, 1, head.length == 0 ? "the trace is empty" : TraceFormat.UNKNOWN);
        } catch (IOException e) {
            in.close();
            throw e instanceof TraceException ? e : new TraceException(name, 1, Malformed.describe(e));
        }
    }

    private static TraceReader openFile(Path file) throws IOException {
        return open(Files.newInputStream(file), file.toString());
    }

    private static byte[] peek(InputStream in) throws IOException {
        in.mark(HEAD_BYTES);
        byte[] head = in.readNBytes(HEAD_BYTES);
        in.reset();
        return head;
    }
}
