package jglide.bridgegenerator;

import java.util.List;
import jglide.traces.Call;
import jglide.traces.call.CallParameter;
import jglide.traces.call.Kind;

/** Writes the JNA backend's view of a native library, and the {@code Glide} that lays arguments out for it. */
final class BindingCode {
    private BindingCode() {}

    static String functions(List<Export> exports) {
        return "package jglide.bridge.backend;\n\ninterface Functions {\n"
                + Export.each(exports, export -> "    " + signature(export) + ";\n") + "}\n";
    }

    static String directFunctions(List<Export> exports) {
        return "package jglide.bridge.backend;\n\nfinal class DirectFunctions implements Functions {\n"
                + Export.each(exports, export -> "    @Override public native " + signature(export) + ";\n") + "}\n";
    }

    static String marshalling(List<Export> exports) {
        return """
                package jglide.bridge.backend;

                import jglide.api.*;
                import jglide.api.constants.*;

                abstract class MarshallingGlide implements Glide {
                final Functions library;
                final Scratch scratch;

                MarshallingGlide(Functions library, Scratch scratch) {
                    this.library = library;
                    this.scratch = scratch;
                }

                abstract boolean hasWindow(String call);

                abstract boolean isPolygon(String call, int count, int[] indices, Vertex[] vertices);
                %s}
                """.formatted(Export.each(
                exports.stream().filter(export -> !export.has(Kind.CALLBACK)).toList(), BindingCode::method));
    }

    private static String signature(Export export) {
        Kind result = export.call().result();
        return (result == null ? "void" : type(result)) + " " + export.call() + "("
                + export.list(parameter -> type(parameter.kind()) + " " + parameter.name()) + ")";
    }

    /** A pointer is a long, which JNA passes without looking into an object. */
    private static String type(Kind kind) {
        return switch (kind) {
            case BOOL, U8, U16, U32, I16, I32, CONSTANT -> "int";
            case F32 -> "float";
            default -> "long";
        };
    }

    private static String method(Export export) {
        String call = "library." + export.call() + "(" + export.list(parameter -> "$" + parameter.name()) + ")";
        return "\n%s {\n%s    scratch.begin();\n%s    %s;\n%s%s}\n"
                .formatted(
                        export.javaOverride(),
                        guards(export),
                        export.statements(p -> "var $" + p.name() + " = " + pass(export, p)),
                        export.hasResult() ? "var result = " + call : call,
                        export.statements(
                                p -> Export.isOutput(p) ? "scratch.read($%1$s, %1$s)".formatted(p.name()) : ""),
                        !export.hasResult()
                                ? ""
                                : "    return result" + (export.call().result() == Kind.BOOL ? " != 0;\n" : ";\n"));
    }

    private static String guards(Export export) {
        Call call = export.call();
        String guards = "";
        if (call.draws() || call == Call.grBufferClear || call == Call.grBufferSwap) {
            guards += "    if (!hasWindow(\"" + call + "\")) return;\n";
        }
        if (export.has(Kind.VERTICES)) {
            guards += "    if (!isPolygon(\"%s\", count, %s, vertices)) return;\n"
                    .formatted(call, export.has(Kind.INDICES) ? "indices" : "null");
        }
        return guards;
    }

    private static String pass(Export export, CallParameter parameter) {
        String code = switch (parameter.kind()) {
            case BOOL -> "# ? 1 : 0";
            case U8 -> "# & 0xFF";
            case U16 -> "# & 0xFFFF";
            case I16 -> "(short) #";
            case U32, I32, F32 -> "#";
            case CONSTANT -> "#.value()";
            case INDICES -> "scratch.firstIndices(count)";
            case VERTICES -> "scratch.polygon(count, " + (export.has(Kind.INDICES) ? "indices" : "null") + ", #)";
            case VERTEX, TEX_INFO, BYTES, STATE, BYTES_OUT, LFB_INFO_OUT -> "scratch.put(#)";
            case BYTES_POINTER -> "scratch.pointerTo(scratch.put(#))";
            default -> "scratch.structure()";
        };
        return code.replace("#", parameter.name());
    }
}
