package jglide.traces;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import jglide.api.Board;
import jglide.api.Display;
import jglide.api.Glide;
import jglide.traces.format.OutputFormat;
import jglide.traces.format.TextWriter;
import jglide.traces.format.TraceFiles;

/** What tests of traces need when no pixel matters. */
public final class TraceFixtures {
    public static final String HEADER =
            "{\"format\":\"glide-trace\",\"version\":1,\"board\":{\"frameBufferMB\":2,\"tmus\":1,\"textureMB\":2}}\n";

    /** Two pixels: colours 0x0201 and 0x0403, and depths of 0. */
    public static final Display DISPLAY = new Display() {
        @Override
        public int width() {
            return 2;
        }

        @Override
        public int height() {
            return 1;
        }

        @Override
        public void readColor(short[] pixels) {
            pixels[0] = 0x0201;
            pixels[1] = 0x0403;
        }

        @Override
        public void readAux(short[] pixels) {
            Arrays.fill(pixels, (short) 0);
        }

        @Override
        public void readGammaCorrected(int[] pixels) {
            throw new UnsupportedOperationException();
        }
    };

    private TraceFixtures() {}

    /** Returns a backend that does nothing, and gives true, 7 or 1.5. */
    public static Glide idleGlide() {
        return (Glide) Proxy.newProxyInstance(
                TraceFixtures.class.getClassLoader(),
                new Class<?>[] {Glide.class},
                (_, method, _) -> switch (method.getReturnType().getName()) {
                    case "boolean" -> (Object) true;
                    case "float" -> (Object) 1.5f;
                    default -> (Object) 7;
                });
    }

    /** Reads lines, in which ' stands for ", after the usual header. */
    public static TraceBuffer parse(String... lines) throws IOException {
        return read((HEADER + String.join("\n", lines).replace('\'', '"')).getBytes(UTF_8));
    }

    public static TraceBuffer read(byte[] file) throws IOException {
        try (TraceReader reader = TraceFiles.open(new ByteArrayInputStream(file), "t")) {
            return ((CallReader) reader).readAll();
        }
    }

    public static byte[] binary(TraceBuffer entries) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (CallWriter writer = OutputFormat.GTRACE.writer(out, Board.STANDARD)) {
            writer.write(entries);
        }
        return out.toByteArray();
    }

    public static String text(TraceBuffer entries) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (CallWriter writer = new TextWriter(out, Board.STANDARD)) {
            writer.write(entries);
        }
        return out.toString(UTF_8);
    }
}
