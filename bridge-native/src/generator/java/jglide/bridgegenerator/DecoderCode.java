package jglide.bridgegenerator;

import java.util.List;
import jglide.traces.call.CallParameter;
import jglide.traces.call.Kind;
import jglide.traces.call.VertexField;

/** Writes the classes that turn the ring's words back into calls. */
final class DecoderCode {
    private DecoderCode() {}

    static String decoder(List<Export> exports) {
        return """
                package jglide.bridge.channel;

                import java.io.IOException;
                import jglide.api.*;
                import jglide.api.constants.*;

                public final class CallDecoder {
                private final Glide glide;
                private final DrawCalls draws;
                private final Arguments in;
                private final Reply out;

                /** Calls that draw go to a target of their own, so that they can skip decorators that ignore them. */
                public CallDecoder(Glide glide, DrawCalls draws, Arguments in, Reply out) {
                    this.glide = glide;
                    this.draws = draws;
                    this.in = in;
                    this.out = out;
                }

                /** Reads all the arguments of the call with this code, and only then makes it. */
                public void decode(int code) throws IOException {
                    switch (code) {
                %s        default -> throw Arguments.damaged("there is no call " + code);
                    }
                }
                %s}
                """.formatted(
                        Export.each(
                                exports,
                                export -> "        case " + export.call().ordinal() + " -> " + export.call() + "();\n"),
                        Export.each(exports, DecoderCode::method));
    }

    /** The stores go from the last field down, so that one test of the buffer's limit serves all. */
    static String vertexDecoder() {
        return """
                package jglide.bridge.channel;

                final class VertexDecoder {
                static void decode(java.nio.IntBuffer words, int at, jglide.api.Vertex vertex) {
                %s}

                private VertexDecoder() {}
                }
                """.formatted(Export.each(
                List.of(VertexField.values()).reversed(),
                field -> "    vertex.%s = Float.intBitsToFloat(words.get(at + %d));\n"
                        .formatted(field, field.ordinal())));
    }

    private static String method(Export export) {
        String call = (export.call().draws() ? "draws." : "glide.") + export.call() + "("
                + export.list(p -> "$" + p.name()) + ")";
        String reply = export.hasResult()
                ? "out.begin(" + call + ")"
                : export.hasReply() ? call + ";\n    out.begin(0)" : call;
        return "\nprivate void %s() throws IOException {\n%s%s%s    %s;\n%s}\n"
                .formatted(
                        export.call(),
                        export.has(Kind.VERTEX) ? "    int slots = in.word();\n" : "",
                        export.statements(
                                p -> p.kind() == Kind.INDICES ? "" : "var $" + p.name() + " = " + read(export, p)),
                        export.statements(p -> p.kind() == Kind.INDICES ? "var $" + p.name() + " = in.indices()" : ""),
                        reply,
                        export.statements(p -> Export.isOutput(p) ? "out.put($" + p.name() + ")" : ""));
    }

    private static String read(Export export, CallParameter parameter) {
        return switch (parameter.kind()) {
            case BOOL -> "in.word() != 0";
            case U8 -> "in.word() & 0xFF";
            case U16 -> "in.word() & 0xFFFF";
            case I16 -> "(short) in.word()";
            case U32, I32 -> "in.word()";
            case F32 -> "Float.intBitsToFloat(in.word())";
            case CONSTANT -> "new " + export.javaType(parameter) + "(in.word())";
            case VERTEX -> "in.vertex(slots, " + export.vertices().indexOf(parameter) + ")";
            case VERTICES -> "in.vertices()";
            case TEX_INFO -> "in.texInfo()";
            case BYTES, BYTES_POINTER -> parameter.nullable() ? "in.bytesOrNull()" : "in.bytes()";
            case STATE -> "in.state()";
            case CALLBACK -> "out.errors()";
            case BYTES_OUT -> "new byte[in.length()]";
            case U32_OUT -> "new int[1]";
            default -> "new " + export.javaType(parameter) + "()";
        };
    }
}
