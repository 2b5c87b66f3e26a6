package jglide.traces.format;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import jglide.api.Board;
import jglide.traces.CallReader;
import jglide.traces.CallWriter;
import jglide.traces.RegisterWriter;
import jglide.traces.TraceReader;
import jglide.traces.TraceWriter;
import org.jspecify.annotations.Nullable;

/** The formats in which traces are written. */
public enum OutputFormat {
    /** The binary format. */
    GTRACE("gtrace"),
    /** The text format. */
    JSONL("jsonl"),
    /** The text format, gzipped. */
    JSONL_GZ("jsonl.gz");

    /** The levels of zstd: while a program waits, and while none does. */
    private static final int QUICK = 1, THOROUGH = 6;

    private static final int BUFFER_BYTES = 1 << 16;

    private final String extension;

    OutputFormat(String extension) {
        this.extension = extension;
    }

    /** Returns the format that a file's name ends in, or null if it ends in none. */
    public static @Nullable OutputFormat of(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return Stream.of(values())
                .filter(format -> name.endsWith("." + format.extension))
                .findFirst()
                .orElse(null);
    }

    /**
     * Returns the format of an extension.
     *
     * @throws IllegalArgumentException if there is none
     */
    public static OutputFormat named(String extension) {
        return Stream.of(values())
                .filter(format -> format.extension.equals(extension))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "unknown format '" + extension + "'; use gtrace, jsonl or jsonl.gz"));
    }

    /** Starts a trace on a stream, which is closed with the writer. */
    public CallWriter writer(OutputStream out, Board board) throws IOException {
        return writer(out, board, "", THOROUGH);
    }

    /** Starts a trace with the header of another. */
    public CallWriter writer(OutputStream out, CallReader like) throws IOException {
        return writer(out, like.board(), like.headerExtras(), THOROUGH);
    }

    /** Starts a trace of the same kind as another, with its header. */
    public TraceWriter writer(OutputStream out, TraceReader like) throws IOException {
        return like instanceof CallReader calls
                ? writer(out, calls)
                : registerWriter(out, like.board(), like.headerExtras(), THOROUGH);
    }

    /** Starts a register trace on a stream, which is closed with the writer. */
    public RegisterWriter registerWriter(OutputStream out, Board board) throws IOException {
        return registerWriter(out, board, "", THOROUGH);
    }

    /** Starts a register trace with quicker compression for a program that is running. */
    public RegisterWriter liveRegisterWriter(OutputStream out, Board board) throws IOException {
        return registerWriter(out, board, "", QUICK);
    }

    /** Starts a trace with quicker compression for a program that is running. */
    public CallWriter liveWriter(OutputStream out, Board board) throws IOException {
        return writer(out, board, "", QUICK);
    }

    private CallWriter writer(OutputStream out, Board board, String extras, int level) throws IOException {
        return this == GTRACE
                ? new BinaryCallWriter(wrap(out), board, extras, level)
                : new TextWriter(wrap(out), board, extras);
    }

    private RegisterWriter registerWriter(OutputStream out, Board board, String extras, int level) throws IOException {
        return this == GTRACE
                ? new BinaryRegisterWriter(wrap(out), board, extras, level)
                : new TextRegisterWriter(wrap(out), board, extras);
    }

    private OutputStream wrap(OutputStream out) throws IOException {
        OutputStream buffered = new BufferedOutputStream(out, BUFFER_BYTES);
        return this == JSONL_GZ ? new GZIPOutputStream(buffered, BUFFER_BYTES, true) : buffered;
    }

    /** Returns the extension, without its dot. */
    @Override
    public String toString() {
        return extension;
    }
}
