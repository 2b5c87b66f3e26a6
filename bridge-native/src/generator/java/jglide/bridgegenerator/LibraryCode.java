package jglide.bridgegenerator;

import java.util.List;
import jglide.traces.Call;
import jglide.traces.call.CallParameter;
import jglide.traces.call.Kind;

/** Writes the C that sends each call: {@code post_} writes it, {@code send_} also takes its reply, and is exported. */
final class LibraryCode {
    private LibraryCode() {}

    static String senders(List<Export> exports) {
        return "#include \"arguments.h\"\n" + Export.each(exports, export -> post(export) + send(export));
    }

    /** Each is weak, so that a hand-written function of its name takes its place. */
    static String exports(List<Export> exports) {
        return "#include \"senders.h\"\n"
                + Export.each(
                        exports,
                        export -> "\n__attribute__((weak)) %s {\n    %s%s;\n}\n"
                                .formatted(
                                        HeaderCode.signature(export, ""),
                                        export.hasResult() ? "return " : "",
                                        invocation(export, "send_")));
    }

    private static String post(Export export) {
        return "\nstatic inline void post_%s%s {\n%s%s}\n"
                .formatted(
                        export.call(),
                        HeaderCode.parameters(export),
                        begin(export),
                        export.statements(parameter -> put(export, parameter)));
    }

    private static String begin(Export export) {
        List<CallParameter> vertices = export.vertices();
        int code = export.call().ordinal();
        if (vertices.isEmpty()) {
            return "    begin(" + code + ");\n";
        }
        return "    keep_room();\n    uint32_t slots = 0;\n"
                + Export.each(
                        vertices,
                        v -> "    slots |= slot_of(%s) << %d * SLOT_BITS;\n".formatted(v.name(), vertices.indexOf(v)))
                + "    put_word(" + code + ");\n    put_word(slots);\n";
    }

    private static String send(Export export) {
        String ending = "    end();\n";
        if (export.hasReply()) {
            String last = export.call().result() == Kind.F32
                    ? "return as_float(end_reply())"
                    : export.hasResult() ? "return end_reply()" : "end_reply()";
            ending = "    if (!await_reply()) return%s;\n%s    %s;\n"
                    .formatted(
                            export.hasResult() ? " 0" : "",
                            export.statements(parameter -> take(export.call(), parameter)),
                            last);
        }
        return "\nstatic inline %s {\n    %s;\n%s}\n"
                .formatted(HeaderCode.signature(export, "send_"), invocation(export, "post_"), ending);
    }

    private static String invocation(Export export, String prefix) {
        return prefix + export.call() + "(" + export.list(CallParameter::name) + ")";
    }

    private static String put(Export export, CallParameter parameter) {
        Call call = export.call();
        String code = switch (parameter.kind()) {
            case BOOL, U8, U16, U32, I16, I32, CONSTANT -> "put_word($)";
            case F32 -> "put_float($)";
            case VERTEX -> "";
            case VERTICES -> "put_polygon(count, " + (export.has(Kind.INDICES) ? "indices" : "NULL") + ", $)";
            case TEX_INFO -> "put_tex_info($, " + (call == Call.grTexDownloadMipMap ? "texture_bytes($)" : "0") + ")";
            case BYTES -> "put_bytes($, " + size(call, parameter) + ")";
            case BYTES_POINTER -> "put_bytes_and_advance($, " + size(call, parameter) + ")";
            case STATE -> "put_bytes($, sizeof *$)";
            case CALLBACK -> "put_callback($)";
            case BYTES_OUT -> "(void)$, put_word(" + size(call, parameter) + ")";
            default -> "(void)$";
        };
        return code.replace("$", parameter.name());
    }

    private static String take(Call call, CallParameter parameter) {
        String code = switch (parameter.kind()) {
            case STATE_OUT, U32_OUT, PERF_STATS_OUT -> "take_into($, sizeof *$)";
            case BYTES_OUT -> "take_into($, " + size(call, parameter) + ")";
            case VERSION_OUT -> "take_text($)";
            case HARDWARE_OUT -> "take_hardware($)";
            case LFB_INFO_OUT -> "take_lfb_info($, type)";
            default -> "";
        };
        return code.replace("$", parameter.name());
    }

    /** Returns how C learns what a Java array knows: its length. */
    private static String size(Call call, CallParameter parameter) {
        return switch (call) {
            case grFogTable, guFogGenerateExp, guFogGenerateExp2, guFogGenerateLinear -> "GR_FOG_TABLE_SIZE";
            case grLfbReadRegion, grLfbWriteRegion -> "region_bytes(stride, height)";
            case grTexDownloadMipMapLevel -> "level_bytes(lod, aspect, format)";
            case grTexDownloadMipMapLevelPartial -> "rows_bytes(lod, aspect, format, firstRow, lastRow)";
            case grTexDownloadTable, grTexDownloadTablePartial -> "table_bytes(type)";
            case guTexDownloadMipMap -> parameter.nullable() ? "sizeof(GuNccTable)" : "managed_bytes(id)";
            case guTexDownloadMipMapLevel -> "managed_level_bytes(id, lod)";
            default -> throw new IllegalArgumentException("say here how many bytes " + call + " points at");
        };
    }
}
