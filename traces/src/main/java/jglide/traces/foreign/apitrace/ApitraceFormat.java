package jglide.traces.foreign.apitrace;

import com.aayushatharva.brotli4j.decoder.BrotliInputStream;
import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import jglide.traces.TraceException;
import jglide.traces.TraceReader;
import jglide.traces.codec.Malformed;
import jglide.traces.codec.NativeCode;
import jglide.traces.codec.TraceFormat;
import jglide.traces.foreign.CaptureInput;

/** The traces of apitrace, in each of its compressions. The one without a signature must be tried last. */
public enum ApitraceFormat implements TraceFormat {
    /** What the tracer writes. */
    SNAPPY {
        @Override
        public boolean recognises(byte[] head) {
            // A chunk's length is far below 2^24, which tells it from a text that starts with these letters.
            return head.length >= 6 && head[0] == 'a' && head[1] == 't' && head[5] == 0;
        }

        @Override
        InputStream unpack(InputStream in) throws IOException {
            NativeCode.SNAPPY.load();
            in.skipNBytes(2);
            return new SnappyChunks(in);
        }
    },

    /** What is left of a gzipped trace: it starts with its version, then a semantic version or the first event. */
    PLAIN {
        @Override
        public boolean recognises(byte[] head) {
            return head.length >= 2
                    && head[0] > 0
                    && head[0] <= ApitraceEvents.VERSION
                    && (head[1] & 0xFF) <= (head[0] == ApitraceEvents.VERSION ? head[0] : 0);
        }

        @Override
        InputStream unpack(InputStream in) {
            return in;
        }
    },

    /** Zstandard, in one frame or in the many of its seekable form. */
    ZSTD {
        @Override
        public boolean recognises(byte[] head) {
            return head.length >= 4 && CaptureInput.word(head, 0) == 0xFD2FB528;
        }

        @Override
        InputStream unpack(InputStream in) throws IOException {
            NativeCode.ZSTD.load();
            return requireTrace(new DecompressedStream(in, "Zstandard", ZstdInputStreamNoFinalizer::new));
        }
    },

    /** Brotli, whose first four bits give the size of its window. apitrace always takes the largest. */
    BROTLI {
        @Override
        public boolean recognises(byte[] head) {
            return head.length > 0 && (head[0] & 0xF) == 0xF;
        }

        @Override
        InputStream unpack(InputStream in) throws IOException {
            NativeCode.BROTLI.load();
            DecompressedStream unpacked = new DecompressedStream(in, "Brotli", BrotliInputStream::new);
            try {
                return requireTrace(unpacked);
            } catch (IOException e) {
                throw unpacked.packedBytes() > SURELY_BROTLI ? e : new NoTrace();
            }
        }
    };

    /** The decoder gives nothing until its window is full. Other data stops it long before this many bytes. */
    private static final int SURELY_BROTLI = 1 << 14;

    /** The compressed data is something else. */
    private static final class NoTrace extends IOException {
        private static final long serialVersionUID = 1;
    }

    abstract InputStream unpack(InputStream in) throws IOException;

    @Override
    public TraceReader open(InputStream in, String name) throws IOException {
        InputStream events;
        try {
            events = unpack(in);
        } catch (NoTrace e) {
            throw this == ZSTD
                    ? new TraceException(name, TraceFormat.packed("zstd"))
                    : new TraceException(name, 1, UNKNOWN);
        } catch (IOException e) {
            throw new TraceException(name, "header: " + Malformed.describe(e));
        }
        try {
            return new ApitraceReader(new CaptureInput(events), name);
        } catch (IOException e) {
            events.close();
            throw e;
        }
    }

    private static InputStream requireTrace(InputStream unpacked) throws IOException {
        PushbackInputStream in = new PushbackInputStream(unpacked, 2);
        try {
            byte[] head = in.readNBytes(2);
            if (!PLAIN.recognises(head)) {
                throw new NoTrace();
            }
            in.unread(head);
            return in;
        } catch (IOException e) {
            in.close();
            throw e;
        }
    }
}
